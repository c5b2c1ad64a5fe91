package access

import (
	"crypto/rand"
	"testing"

	"golang.org/x/crypto/ssh"

	"president/server/internal/sshtest"
)

func TestACertificateCountsAsItsKey(t *testing.T) {
	key := sshtest.NewKey(t).PublicKey()
	certificate := &ssh.Certificate{Key: key, CertType: ssh.UserCert, ValidPrincipals: []string{"ann"}}
	if err := certificate.SignCert(rand.Reader, sshtest.NewKey(t)); err != nil {
		t.Fatal(err)
	}
	want := Proof{Key: ssh.FingerprintSHA256(key), Certificate: ssh.FingerprintSHA256(certificate)}
	if got := proofOf(certificate); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
