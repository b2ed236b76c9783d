package panel

import (
	"strings"
	"testing"
	"time"

	"pmk/vm"
)

const endless = "00. 1\n01. +\n02. БП\n03. 00\n"

func TestFastTypingLosesNothing(t *testing.T) {
	for pace := range paces {
		t.Run(pace.String(), func(t *testing.T) {
			u := newUser(t, 80, 24).opensGame().line("pace " + pace.String())
			u.bursts("h Space Space 0 Space Down s b o z Left").waits(5 * time.Minute)
			u.reads("-9. C   -L").sees("o rad")
		})
	}
}

func TestLetterTypedAheadNamesARegister(t *testing.T) {
	u := newUser(t, 80, 24).pastes("00. 7\n01. С/П\n").line("pace true")
	u.bursts("b s b c r b").waits(time.Minute).reads(" 7.")
}

func TestTruePace(t *testing.T) {
	u := newUser(t, 80, 24).opensGame().line("pace true").bursts("b")
	const run = 16778 * vm.WordTime
	lit, dark := 0, 0
	for range 100 {
		if strings.ContainsAny(u.waits((run-time.Second)/100).sees("running").String(), "┃━") {
			lit++
		} else {
			dark++
		}
	}
	if lit < 10 || dark < 10 {
		t.Errorf("the display was lit %d times and dark %d: it should flicker", lit, dark)
	}
	u.waits(2 * time.Second).reads("-9.C   L  -03")
}

func TestRunningProgramTakesTheSwitchAndTheStop(t *testing.T) {
	for pace := range paces {
		t.Run(pace.String(), func(t *testing.T) {
			u := newUser(t, 80, 24).pastes(endless).line("pace " + pace.String())
			u.panel.clock = func() time.Time { u.now = u.now.Add(5 * time.Millisecond / 2); return u.now }
			u.types("b o").sees("running", "deg").types("Space").sees("ready")
		})
	}
}

func TestKeysWaitForTheStop(t *testing.T) {
	u := newUser(t, 80, 24).pastes(endless).line("pace true").types("b c 5").sees("Waiting for the stop: Cx, 5")
	u.waits(2 * time.Second).types("Space").reads(" 5.")

	u.types("b 0 Space").sees("stop: 0, С/П").waits(2*time.Second).types("Space").sees("ready", "Dropped")
	u.types("b 1 Esc").sees("held at", "Dropped what was waiting: 1")
}

func TestIdlePanelSetsNoAlarm(t *testing.T) {
	u := newUser(t, 80, 24).opensGame().types("b Left").waits(time.Second)
	if at, ok := u.panel.wakeAt(); ok {
		t.Errorf("an idle panel wakes in %v", at.Sub(u.now))
	}
}
