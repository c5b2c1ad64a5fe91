//go:build unix

package store

import "syscall"

// systemObstacles is what the system's own errors mean.
var systemObstacles = map[syscall.Errno]obstacle{
	syscall.ENOSPC: diskFull,
	syscall.EDQUOT: diskFull,
	syscall.EROFS:  readOnly,
	syscall.ENOMEM: noMemory,
	syscall.EIO:    diskFailed,
}
