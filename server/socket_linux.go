package server

import (
	"io"
	"net"
	"syscall"
	"unsafe"
)

// rawSocket reads and writes without telling Go's runtime, which is safe as a socket never
// blocks. The runtime would wake a thread to watch each call, and on a server that
// sleeps between key presses, that thread takes a tenth of the CPU time.
type rawSocket struct {
	net.Conn
	raw syscall.RawConn
}

// socketOf leaves a relay's connection as it is, since that has a buffer of its own.
func socketOf(conn net.Conn) net.Conn {
	if tcp, ok := conn.(*net.TCPConn); ok {
		if raw, err := tcp.SyscallConn(); err == nil {
			return rawSocket{conn, raw}
		}
	}
	return conn
}

func (s rawSocket) Read(p []byte) (int, error) {
	read := transfer{call: syscall.SYS_READ, buffer: p}
	n, err := read.outcome("read", s.raw.Read(read.try))
	if n == 0 && err == nil && len(p) > 0 {
		return 0, io.EOF
	}
	return n, err
}

func (s rawSocket) Write(p []byte) (sent int, err error) {
	for sent < len(p) {
		write := transfer{call: syscall.SYS_WRITE, buffer: p[sent:]}
		n, err := write.outcome("write", s.raw.Write(write.try))
		if err != nil {
			return sent, err
		}
		sent += n
	}
	return sent, nil
}

// A transfer is one read or write.
type transfer struct {
	call    uintptr
	buffer  []byte
	moved   uintptr
	failure syscall.Errno
}

// try reports false if the socket is not ready.
func (t *transfer) try(fd uintptr) bool {
	for t.failure = syscall.EINTR; t.failure == syscall.EINTR; {
		t.moved, _, t.failure = syscall.RawSyscall(t.call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(t.buffer))), uintptr(len(t.buffer)))
	}
	return t.failure != syscall.EAGAIN
}

// outcome is what came of the transfer, unless the wait for the socket has failed.
func (t *transfer) outcome(name string, wait error) (int, error) {
	switch {
	case wait != nil:
		return 0, wait
	case t.failure != 0:
		return 0, &net.OpError{Op: name, Net: "tcp", Err: t.failure}
	}
	return int(t.moved), nil
}
