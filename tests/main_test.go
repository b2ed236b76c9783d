// Package tests tries pmk from outside: the built command, the recorded traces,
// and the examples in the docs.
package tests

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const (
	repository = ".."
	shared     = "../../shared" // published listings and more traces; not part of the repository
)

var update = flag.Bool("update", false, "rewrite the expected output in scripts and in the docs")

// binDir holds the pmk under test.
var binDir string

func TestMain(m *testing.M) {
	if err := buildAndRun(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func buildAndRun(m *testing.M) (err error) {
	if binDir, err = os.MkdirTemp("", "pmk-tests"); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(binDir) }()
	build := exec.Command("go", "build", "-buildvcs=false", "-o", binDir+string(filepath.Separator), "pmk/cmd/pmk")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("building pmk: %w\n%s", err, output)
	}
	m.Run()
	return nil
}

// watchSources makes go test's cache depend on the source of the command, which
// is built behind its back.
func watchSources(t *testing.T) {
	t.Helper()
	err := filepath.WalkDir(repository, func(path string, entry os.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == ".git" {
			return filepath.SkipDir
		}
		_, err = os.Lstat(path)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// isolated returns variables that keep pmk from the user's own files.
func isolated(home string) []string {
	return []string{
		"PATH=" + binDir + string(filepath.ListSeparator) + os.Getenv("PATH"),
		"HOME=" + home, "USERPROFILE=" + home, "AppData=" + home, "LocalAppData=" + home,
		"PMK_ROM=" + os.Getenv("PMK_ROM"),
	}
}

func absolute(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
