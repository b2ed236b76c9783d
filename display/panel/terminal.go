package panel

import (
	"errors"
	"fmt"
	"os"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
)

var errNoTerminal = errors.New(`the front panel needs a terminal; "pmk run" works without one, and "pmk help" lists all commands`)

// CheckTerminal says so if standard output is no terminal that the panel can be drawn on.
func CheckTerminal() error {
	if !term.IsTerminal(int(os.Stdout.Fd())) || os.Getenv("TERM") == "dumb" {
		return errNoTerminal
	}
	return nil
}

// OpenScreen takes over the terminal, until the screen's Fini.
func OpenScreen() (tcell.Screen, error) {
	// Like the rest of pmk, the panel speaks UTF-8 where no locale is set up.
	tcell.RegisterEncoding("US-ASCII", unicode.UTF8)
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	screen, err := tcell.NewScreen()
	if err != nil {
		screen, err = unknownScreen()
	}
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoTerminal, err)
	}
	return screen, nil
}

// unknownScreen takes a terminal that this computer has no description of, as
// often over ssh, for an xterm of 16 colours.
func unknownScreen() (tcell.Screen, error) {
	xterm, err := tcell.LookupTerminfo("xterm-256color")
	if err != nil {
		return nil, err
	}
	modest := *xterm
	modest.Colors, modest.SetFgRGB, modest.SetBgRGB, modest.SetFgBgRGB = 16, "", "", ""
	return tcell.NewTerminfoScreenFromTtyTerminfo(nil, &modest)
}
