//go:build unix

package arena

import (
	"os"
	"os/exec"
	"syscall"
)

// shell runs a command line in a process group of its own, for killTree.
func shell(line string) *exec.Cmd {
	cmd := exec.Command("/bin/sh", "-c", line)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return cmd
}

// killTree ends a shell and whatever it started.
func killTree(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // fails when they have all ended
}
