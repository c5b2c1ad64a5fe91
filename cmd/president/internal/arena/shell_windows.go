package arena

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

// shell runs a command line. It is passed whole, since cmd.exe does not read
// quotes the way that package exec writes them.
func shell(line string) *exec.Cmd {
	cmd := exec.Command("cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /S /C "` + line + `"`}
	return cmd
}

// killTree ends a shell that is still running, and whatever it started.
func killTree(p *os.Process) {
	// Only a running process finds the signal unsupported. Any other's number may be reused.
	if errors.Is(p.Signal(syscall.Signal(0)), syscall.EWINDOWS) {
		_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
		_ = p.Kill() // in case that failed
	}
}
