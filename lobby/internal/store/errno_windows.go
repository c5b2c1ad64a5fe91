package store

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// systemObstacles is what the system's own errors mean. Windows never returns those
// that package syscall names as on Unix.
var systemObstacles = map[syscall.Errno]obstacle{
	windows.ERROR_DISK_FULL:           diskFull,
	windows.ERROR_HANDLE_DISK_FULL:    diskFull,
	windows.ERROR_DISK_QUOTA_EXCEEDED: diskFull,
	windows.ERROR_SHARING_VIOLATION:   lockedOut,
	windows.ERROR_LOCK_VIOLATION:      lockedOut,
	windows.ERROR_WRITE_PROTECT:       readOnly,
	windows.ERROR_NOT_ENOUGH_MEMORY:   noMemory,
	windows.ERROR_OUTOFMEMORY:         noMemory,
	windows.ERROR_CRC:                 diskFailed,
	windows.ERROR_IO_DEVICE:           diskFailed,
}
