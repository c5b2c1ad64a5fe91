package access

import "golang.org/x/crypto/ssh"

// Where a login's permissions hold its proof.
const (
	keyExtension         = "president-key"
	certificateExtension = "president-certificate"
)

// Proof is the fingerprints of a key, and of the certificate that it came in, if any.
// A guest's is empty.
type Proof struct{ Key, Certificate string }

// proofOf goes by the key inside a certificate, which is what signs the login. The
// certificate's authority, names and dates count for nothing.
func proofOf(key ssh.PublicKey) Proof {
	if certificate, ok := key.(*ssh.Certificate); ok {
		return Proof{Key: ssh.FingerprintSHA256(certificate.Key), Certificate: ssh.FingerprintSHA256(certificate)}
	}
	return Proof{Key: ssh.FingerprintSHA256(key)}
}

// Proven is what a client signed with. The keys that it only offered prove nothing:
// anyone can offer anyone's.
func Proven(conn *ssh.ServerConn) Proof {
	return Proof{Key: conn.Permissions.Extensions[keyExtension], Certificate: conn.Permissions.Extensions[certificateExtension]}
}

// permissions admits a client. The library heeds them only after the signature.
func (p Proof) permissions() *ssh.Permissions {
	return &ssh.Permissions{Extensions: map[string]string{keyExtension: p.Key, certificateExtension: p.Certificate}}
}
