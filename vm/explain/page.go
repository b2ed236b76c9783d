package explain

import (
	"fmt"
	"strings"

	"pmk/isa"
	"pmk/vm"
)

//go:generate go test -run TestPage -update

const pageHead = `<!-- Generated from vm/explain by "go generate ./vm/explain". Do not edit. -->

# Commands

Every command and key, and what the display can show. ~pmk explain~ prints any of them:

~~~console
$ pmk explain "F √"
%s~~~

It takes commands in any spelling (~"К П→x 4"~, ~КИП4~, ~"K RCL 4"~), an opcode (~D4~), a topic
(~X2~), or a display (~ЕГГ0Г~, ~"5. -01"~, ~"10 01 0E 03"~). Put ~--~ before a display that begins with a minus.

Each example starts from power-on, with the angle switch at Р, and is run by the tests.
A time is what the command adds to a short program on the emulator, at 1.79 ms a machine word;
it varies with the operands, and with where the memory ring stands.
`

// Page returns the whole reference in Markdown. Times are measured on copies of
// fresh, a machine that has just been switched on.
func Page(fresh vm.Machine) string {
	var page strings.Builder
	fmt.Fprintf(&page, strings.ReplaceAll(pageHead, "~", "`"), Describe(isa.OpSqrt, fresh).Text(Width))
	for _, section := range sections() {
		fmt.Fprintf(&page, "\n## %s\n", section.title)
		if section.introduction != "" {
			fmt.Fprintf(&page, "\n%s\n", section.introduction)
		}
		for _, row := range section.rows {
			page.WriteString(describe(members(row.op), fresh).markdown())
		}
	}
	page.WriteString("\n## The display, the hidden registers and the other keys\n")
	for _, t := range topics {
		page.WriteString(t.article().markdown())
	}
	return page.String()
}

func (a Article) markdown() string {
	escape := strings.NewReplacer("|", `\|`, "<", "&lt;", "[", `\[`).Replace
	var text strings.Builder
	fmt.Fprintf(&text, "\n### `%s`\n\n%s.\n", a.Title, escape(capitalised(a.Summary)))
	if len(a.Facts) > 0 {
		text.WriteString("\n| | |\n|---|---|\n")
	}
	for _, fact := range a.Facts {
		fmt.Fprintf(&text, "| %s | %s |\n", fact.Label, escape(fact.Text))
	}
	if len(a.Quirks) > 0 {
		text.WriteString("\n")
	}
	for _, quirk := range a.Quirks {
		fmt.Fprintf(&text, "- %s\n  ", escape(quirk.Text))
		if quirk.Listing != "" {
			fmt.Fprintf(&text, "With the program `%s`, ", quirk.Listing)
		}
		fmt.Fprintf(&text, "`%s` shows `%s`.\n", quirk.Keys, quirk.Shows)
	}
	return text.String()
}

// Index returns a line for each command and topic.
func Index() []Article {
	var index []Article
	for _, section := range sections() {
		for _, row := range section.rows {
			ops := members(row.op)
			index = append(index, Article{Title: title(ops), Summary: row.Summary, Facts: []Fact{{"Code", codesOf(ops)}}})
		}
	}
	for _, t := range topics {
		index = append(index, Article{Title: t.names[0], Summary: t.Summary})
	}
	return index
}

// Line lays an article of the Index out as a row of a table.
func (a Article) Line() string {
	code := ""
	if len(a.Facts) > 0 && !strings.HasPrefix(a.Title, "Code") {
		code = a.Facts[0].Text
	}
	return wrap(fmt.Sprintf("%-23s %-15s ", a.Title, code), a.Summary, Width)
}
