package server

import (
	"encoding/binary"
	"net"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"president/server/internal/access"
)

// maxLeaving is how many refused connections may be open at once.
const maxLeaving = 256

// doorman refuses connections before their handshake, and tells them and the log why.
type doorman struct {
	refusals *access.Refusals
	farewell time.Duration
	leaving  atomic.Int32
}

// turnAway leaves the client a moment to send its own greeting. If that met a closed
// socket, the client would give up before it read the reason.
func (d *doorman) turnAway(conn net.Conn, why error) {
	d.refusals.Note(why, remoteIP(conn))
	_, _ = conn.Write(append([]byte("SSH-2.0-Go\r\n"), disconnectPacket(why)...)) // a new socket's buffer is empty, so this cannot block
	hangUp := func() {
		_ = conn.Close()
		d.leaving.Add(-1)
	}
	if d.leaving.Add(1) > maxLeaving {
		hangUp()
		return
	}
	time.AfterFunc(d.farewell, hangUp)
}

// disconnectPacket is the message of RFC 4253, section 11.1, which clients show. It may
// come before the key exchange, where the library has no way to send it.
func disconnectPacket(why error) []byte {
	const hostNotAllowed, blockSize, minPadding = 1, 8, 4
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: hostNotAllowed, Message: "president: " + English(why)})

	const header = 4 + 1 // the lengths of the packet and of its padding
	padding := minPadding + (blockSize-(header+len(payload)+minPadding)%blockSize)%blockSize
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	return append(packet, make([]byte, padding)...)
}
