package server

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"testing"

	"president/server/internal/sshtest"
)

func socketPair(t *testing.T) (ours net.Conn, theirs *net.TCPConn) {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { _ = listener.Close() }()
	dialled, err := net.Dial("tcp", listener.Addr().String())
	must(t, err)
	accepted, err := listener.Accept()
	must(t, err)
	t.Cleanup(func() { _, _ = dialled.Close(), accepted.Close() })
	return socketOf(accepted), dialled.(*net.TCPConn)
}

func TestASocketCarriesMoreThanItsBuffersHold(t *testing.T) {
	t.Parallel()
	ours, theirs := socketPair(t)
	sent := make([]byte, 16<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
	go func() {
		_, _ = io.CopyN(theirs, theirs, int64(len(sent)))
		_ = theirs.Close()
	}()
	written := make(chan error, 1)
	go func() { _, err := ours.Write(sent); written <- err }()
	got, err := io.ReadAll(ours)
	must(t, errors.Join(err, sshtest.Await(t, "the write", written)))
	if !bytes.Equal(got, sent) {
		t.Errorf("%d bytes came back that are not the %d sent", len(got), len(sent))
	}
}

// The SSH library ends a connection's context on a [net.Error].
func TestASocketThatEndsFreesItsReaderAndWriter(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(ours net.Conn, theirs *net.TCPConn) error{
		"closed": func(ours net.Conn, _ *net.TCPConn) error { return ours.Close() },
		"reset":  func(_ net.Conn, theirs *net.TCPConn) error { return errors.Join(theirs.SetLinger(0), theirs.Close()) },
	} {
		ours, theirs := socketPair(t)
		read := make(chan error, 1)
		go func() { _, err := ours.Read(make([]byte, 1)); read <- err }()
		must(t, end(ours, theirs))
		readErr := sshtest.Await(t, "the read to end", read)
		n, writeErr := ours.Write([]byte("late"))
		for _, err := range []error{readErr, writeErr} {
			if _, ok := errors.AsType[net.Error](err); !ok || n != 0 {
				t.Errorf("%s: got %v, and wrote %d bytes", name, err, n)
			}
		}
	}
}
