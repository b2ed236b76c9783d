package panel

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pmk/vm"
	"pmk/vm/debug"
)

// A notice is a message under the calculator. It stays until the next key.
type notice struct {
	text    string
	warning bool
}

func (p *Panel) say(format string, args ...any) {
	p.notice = notice{text: fmt.Sprintf(format, args...)}
}

func (p *Panel) warn(format string, args ...any) {
	p.notice = notice{text: fmt.Sprintf(format, args...), warning: true}
}

// fail reports an error, if there is one: a short one below, a long one in a box.
func (p *Panel) fail(err error) {
	const longest = 150
	switch {
	case err == nil:
	case strings.Contains(err.Error(), "\n") || utf8.RuneCountInString(err.Error()) > longest:
		p.dialog = &sheet{title: "That did not work", write: func(page *page) { page.lines(err.Error(), p.theme.bad) }}
	default:
		p.warn("%s", sentence(err.Error()))
	}
}

// sentence ends a message with a stop, and begins it with a capital unless a
// file's name may stand there.
func sentence(text string) string {
	word, _, _ := strings.Cut(text, " ")
	if word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) {
		text = string(unicode.ToUpper(rune(text[0]))) + text[1:]
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// clearNotice lets a warning stay while keys are typed ahead, which may have
// been sent before it could be read.
func (p *Panel) clearNotice() {
	if !p.notice.warning || p.now.Sub(p.typing.lastJob) >= burstGap {
		p.notice = notice{}
	}
}

// message returns what to say under the calculator.
func (p *Panel) message() span {
	switch halt := p.session.Halt(); {
	case p.notice.warning:
		return span{p.notice.text, p.theme.bad}
	case p.session.Running() && p.backlog() > 0:
		return span{"Waiting for the stop: " + p.waiting() + ". Esc holds the program, and drops them.", p.theme.text}
	case p.notice.text != "":
		return span{p.notice.text, p.theme.good}
	case p.view == calculatorView && p.lesson.help() != "":
		return span{p.lesson.help(), p.theme.good}
	case p.view == chipsView:
		return span{p.scope.status(), p.theme.text}
	case p.session.Running() && (p.view == calculatorView || p.pace != TruePace):
		return span{"The program is running: Space stops it, Esc holds it for the debugger, and v changes the pace.", p.theme.text}
	case halt.Reason != debug.NotHalted && halt.Reason != debug.Paused:
		return span{sentence(halt.String()) + " " + p.last().String(), p.theme.changed}
	}
	return span{cmp.Or(p.forPlayer(), p.last().String()), p.theme.text}
}

// forPlayer returns what serves a player better than an account of the step at
// which a card's program stopped: what its rules say of ЕГГ0Г, or what it is about.
func (p *Panel) forPlayer() string {
	if p.view != calculatorView || p.lesson != nil || p.session.Held() || p.last().Before.Mode != vm.Running {
		return ""
	}
	if !p.session.Display().IsError() {
		return p.card.Summary
	}
	for _, paragraph := range paragraphs(p.card.Help) {
		if before, _, found := strings.Cut(paragraph, errorSign); found {
			return strings.TrimSpace(paragraph[strings.LastIndex(before, ". ")+1:])
		}
	}
	return ""
}

// drawMessage lets a click show the whole of a message that has been cut short.
func (p *Panel) drawMessage(c canvas) {
	message := p.message()
	if whole := c.paragraph(message.text, message.style); !whole {
		c.onClick(func() {
			p.dialog = &sheet{title: "In full", write: func(page *page) { page.lines(message.text, message.style) }}
		})
	}
}
