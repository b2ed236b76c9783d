// Picture makes the README's picture of the front panel. It plays a few moves
// of the real pmk in tmux, and prints that screen as SVG:
//
//	go run ./docs/picture > docs/panel.svg
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	columns, rows = 132, 41
	program       = "dangerous-loading"
	moves         = "b Left Down Down Left"
)

func main() {
	screen, err := capture()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(svg(parse(screen)))
}

// capture returns the panel's screen, with its colours as escape sequences.
func capture() (string, error) {
	scratch, err := os.MkdirTemp("", "pmk-picture")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	pmk := filepath.Join(scratch, "pmk")
	if _, err := run("go", "build", "-o", pmk, "pmk/cmd/pmk"); err != nil {
		return "", err
	}
	tmux := func(args ...string) (string, error) {
		time.Sleep(time.Second) // for the panel to draw, and a pressed key to fade
		return run("tmux", append([]string{"-u", "-f", os.DevNull, "-S", filepath.Join(scratch, "socket")}, args...)...)
	}
	_, err = tmux("new-session", "-d", "-x", strconv.Itoa(columns), "-y", strconv.Itoa(rows),
		"env", "-u", "NO_COLOR", "TERM=tmux-256color", "PMK_DATA="+scratch, pmk, "play", program)
	if err != nil {
		return "", err
	}
	defer func() { _, _ = tmux("kill-server") }()
	if _, err := tmux(append([]string{"send-keys"}, strings.Fields(moves)...)...); err != nil {
		return "", err
	}
	return tmux("capture-pane", "-p", "-e", "-N")
}

func run(name string, args ...string) (string, error) {
	output, err := exec.Command(name, args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", name, err, output)
	}
	return string(output), nil
}
