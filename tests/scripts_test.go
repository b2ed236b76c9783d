package tests

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs scripts/*.txtar. Besides testscript's own, a script has:
//
//	pmk ARGS...           runs pmk, which must exit 0
//	status N pmk ARGS...  runs a command, which must exit N
//	unescape FILE         turns Go's escapes in a file, such as \x1b and \r, into bytes
//	[rom], [shared]       hold where PMK_ROM is set, and where $SHARED exists
//	$REPO, $SHARED        the repository, and the shared folder beside it
func TestScripts(t *testing.T) {
	watchSources(t)
	repo, sharedDir := absolute(t, repository), absolute(t, shared)
	testscript.Run(t, testscript.Params{
		Dir:           "scripts",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			home := filepath.Join(env.WorkDir, ".home")
			env.Vars = append(append(env.Vars, isolated(home)...), "REPO="+repo, "SHARED="+sharedDir)
			return os.Mkdir(home, 0o700)
		},
		Condition: func(condition string) (bool, error) {
			switch condition {
			case "rom":
				return os.Getenv("PMK_ROM") != "", nil
			case "shared":
				return exists(sharedDir), nil
			}
			return false, fmt.Errorf("unknown condition %q", condition)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"pmk": func(ts *testscript.TestScript, neg bool, args []string) {
				status(ts, neg, append([]string{"0", "pmk"}, args...))
			},
			"status":   status,
			"unescape": unescape,
		},
	})
}

func status(ts *testscript.TestScript, neg bool, args []string) {
	if neg || len(args) < 2 {
		ts.Fatalf("name the exit status: status N pmk ARGS...")
	}
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func unescape(ts *testscript.TestScript, _ bool, files []string) {
	for _, file := range files {
		var data []byte
		for text := ts.ReadFile(file); text != ""; {
			r, multibyte, rest, err := strconv.UnquoteChar(text, 0)
			ts.Check(err)
			if text = rest; multibyte {
				data = append(data, string(r)...)
			} else {
				data = append(data, byte(r))
			}
		}
		ts.Check(os.WriteFile(ts.MkAbs(file), data, 0o600))
	}
}
