//go:build !linux

package server

import "net"

func socketOf(conn net.Conn) net.Conn { return conn }
