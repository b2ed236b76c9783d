package tests

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// TestDocs runs the examples of each page, in order, in a folder of the page's own.
//
// In a ```console block, a line "$ COMMAND" goes to sh, and the lines up to the
// next command are what it must print, on standard output and standard error
// together. A line "..." stands for any lines. A command may end a line with a
// backslash or a pipe, and may have a here-document. "$ echo $?" gives the exit
// status of the command before it. A command with "--engine chip" is skipped
// where PMK_ROM is not set.
//
// Any block opened as ```yaml title="NAME", in whatever language, is saved as the
// file NAME for the commands that follow. The repository's folders docs, programs
// and tests are there too.
func TestDocs(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs sh")
	}
	watchSources(t)
	for _, path := range pages(t) {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "../"), func(t *testing.T) {
			t.Parallel()
			runPage(t, path)
		})
	}
}

func pages(t *testing.T) []string {
	t.Helper()
	return glob(t, repository+"/*.md", repository+"/docs/*.md", repository+"/docs/*/*.md")
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

var (
	fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	blockTitle  = regexp.MustCompile(`title="([^"]+)"`)
	hereWord    = regexp.MustCompile(`<<-?\s*['"]?(\w+)`)
)

func runPage(t *testing.T, path string) {
	t.Helper()
	sh := newShell(t)
	page := readFile(t, path)
	updated := fencedBlock.ReplaceAllStringFunc(page, func(block string) string {
		parts := fencedBlock.FindStringSubmatch(block)
		info, body := parts[1], parts[2]
		if title := blockTitle.FindStringSubmatch(info); title != nil {
			writeFile(t, filepath.Join(sh.dir, title[1]), body)
		} else if info == "console" {
			body = sh.transcript(t, body)
		}
		return "```" + info + "\n" + body + "```"
	})
	if *update && updated != page {
		writeFile(t, path, updated)
	} else if diff := cmp.Diff(strings.Split(page, "\n"), strings.Split(updated, "\n")); diff != "" {
		t.Errorf("the page (-) is not what pmk prints (+); -update rewrites it:\n%s", diff)
	}
}

type shell struct {
	dir    string
	status string // of the last command
}

func newShell(t *testing.T) *shell {
	t.Helper()
	sh := &shell{dir: t.TempDir(), status: "0"}
	for _, name := range []string{"docs", "programs", "tests"} {
		if err := os.Symlink(absolute(t, filepath.Join(repository, name)), filepath.Join(sh.dir, name)); err != nil {
			t.Skip("needs symbolic links: ", err)
		}
	}
	return sh
}

// transcript returns a console block with the output that its commands now give.
func (sh *shell) transcript(t *testing.T, block string) string {
	t.Helper()
	var text strings.Builder
	for lines := strings.SplitAfter(block, "\n"); len(lines) > 1; {
		if !strings.HasPrefix(lines[0], "$ ") {
			t.Fatalf("a console block starts with %q, not with a command", lines[0])
		}
		length := commandLength(lines)
		end := length
		for end < len(lines)-1 && !strings.HasPrefix(lines[end], "$ ") {
			end++
		}
		command, want := strings.Join(lines[:length], ""), strings.Join(lines[length:end], "")
		text.WriteString(command + sh.output(t, command[len("$ "):], want))
		lines = lines[end:]
	}
	return text.String()
}

func commandLength(lines []string) int {
	n := 1
	for n < len(lines)-1 && (strings.HasSuffix(lines[n-1], "\\\n") || strings.HasSuffix(lines[n-1], "|\n")) {
		n++
	}
	if word := hereWord.FindStringSubmatch(strings.Join(lines[:n], "")); word != nil {
		for n < len(lines)-1 && lines[n-1] != word[1]+"\n" {
			n++
		}
	}
	return n
}

// output returns want if that is what the command prints, and otherwise what it does print.
func (sh *shell) output(t *testing.T, command, want string) string {
	t.Helper()
	if strings.Contains(command, "--engine chip") && os.Getenv("PMK_ROM") == "" {
		t.Logf("skipped for want of PMK_ROM: %s", command)
		return want
	}
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "(exit "+sh.status+"); "+command)
	cmd.Dir, cmd.Env = sh.dir, isolated(sh.dir)
	output, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	sh.status = strconv.Itoa(cmd.ProcessState.ExitCode())

	got := regexp.MustCompile(`(?m) +$`).ReplaceAllString(string(output), "")
	pattern := regexp.QuoteMeta(strings.TrimRight(want, "\n"))
	pattern = regexp.MustCompile(`(?m)^\\\.\\\.\\\.$\n?`).ReplaceAllString(pattern, `(?s:.*)`)
	if regexp.MustCompile(`^` + pattern + `\n*$`).MatchString(got) {
		return want
	}
	if got != "" && !strings.HasSuffix(got, "\n") {
		got += "\n"
	}
	return got
}
