#include "go_asm.h"
#include "textflag.h"

// A sum is in V0 to V7, and R0 points to the weights.

#define LOAD(sum) \
	VLD1.P 64(sum), [V0.D2, V1.D2, V2.D2, V3.D2] \
	VLD1   (sum), [V4.D2, V5.D2, V6.D2, V7.D2]

// EACH does op to the sum with each of the R3 rows at R2.
#define EACH(op, loop, done) \
	CBZ     R3, done                                 \
loop:                                                \
	MOVHU.P 2(R2), R4                                \
	AND     $(const_MostRows-1), R4                  \
	ADD     R4<<7, R0, R4                            \
	VLD1.P  64(R4), [V16.D2, V17.D2, V18.D2, V19.D2] \
	VLD1    (R4), [V20.D2, V21.D2, V22.D2, V23.D2]   \
	op      V16.D2, V0.D2, V0.D2                     \
	op      V17.D2, V1.D2, V1.D2                     \
	op      V18.D2, V2.D2, V2.D2                     \
	op      V19.D2, V3.D2, V3.D2                     \
	op      V20.D2, V4.D2, V4.D2                     \
	op      V21.D2, V5.D2, V5.D2                     \
	op      V22.D2, V6.D2, V6.D2                     \
	op      V23.D2, V7.D2, V7.D2                     \
	SUB     $1, R3                                   \
	CBNZ    R3, loop                                 \
done:

// ABOVE takes the offset in V24 off register number unit, stopping at zero, and adds its products
// with register number say to V25 and V26. The assembler has no names for UQSUB, SMLAL and SMLAL2.
#define ABOVE(unit, say) \
	WORD $(0x6e602c00 | 24<<16 | unit<<5 | unit) \
	WORD $(0x0e608000 | say<<16 | unit<<5 | 25)  \
	WORD $(0x4e608000 | say<<16 | unit<<5 | 26)

// func add(n Net, to, from *Sum, rows []Row)
TEXT ·add(SB), NOSPLIT, $0-56
	MOVD n_rows+0(FP), R0
	MOVD from+24(FP), R1
	MOVD rows_base+32(FP), R2
	MOVD rows_len+40(FP), R3
	LOAD(R1)
	EACH(VADD, adding, added)
	MOVD   to+16(FP), R1
	VST1.P [V0.D2, V1.D2, V2.D2, V3.D2], 64(R1)
	VST1   [V4.D2, V5.D2, V6.D2, V7.D2], (R1)
	RET

// func score(n Net, sum *Sum, with, without []Row) int
TEXT ·score(SB), NOSPLIT, $0-80
	MOVD n_rows+0(FP), R0
	MOVD sum+16(FP), R1
	LOAD(R1)
	MOVD with_base+24(FP), R2
	MOVD with_len+32(FP), R3
	EACH(VADD, adding, added)
	MOVD without_base+48(FP), R2
	MOVD without_len+56(FP), R3
	EACH(VSUB, taking, taken)

	MOVD   n_say+8(FP), R0
	VLD1.P 64(R0), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1   (R0), [V20.H8, V21.H8, V22.H8, V23.H8]
	MOVD   $0x8000, R1
	VDUP   R1, V24.H8
	VEOR   V25.B16, V25.B16, V25.B16
	VEOR   V26.B16, V26.B16, V26.B16
	ABOVE(0, 16)
	ABOVE(1, 17)
	ABOVE(2, 18)
	ABOVE(3, 19)
	ABOVE(4, 20)
	ABOVE(5, 21)
	ABOVE(6, 22)
	ABOVE(7, 23)
	VADD   V26.S4, V25.S4, V25.S4
	VADDV  V25.S4, V25
	VMOV   V25.S[0], R1
	SXTW   R1, R1
	MOVD   R1, ret+72(FP)
	RET
