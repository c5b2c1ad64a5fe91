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

// ABOVE takes the offset in V24 off register number unit, stopping at zero. The assembler has no name for UQSUB.
#define ABOVE(unit) WORD $(0x6e602c00 | 24<<16 | unit<<5 | unit)

// TOTAL adds up the lanes of four registers.
#define TOTAL(a, b, c, d, to) \
	VADD    b.H8, a.H8, a.H8 \
	VADD    d.H8, c.H8, c.H8 \
	VADD    c.H8, a.H8, a.H8 \
	VUADDLV a.H8, a          \
	VMOV    a.S[0], to

// func add(n Net, to, from *Sum, rows []Row)
TEXT ·add(SB), NOSPLIT, $0-48
	MOVD n_rows+0(FP), R0
	MOVD from+16(FP), R1
	MOVD rows_base+24(FP), R2
	MOVD rows_len+32(FP), R3
	LOAD(R1)
	EACH(VADD, adding, added)
	MOVD   to+8(FP), R1
	VST1.P [V0.D2, V1.D2, V2.D2, V3.D2], 64(R1)
	VST1   [V4.D2, V5.D2, V6.D2, V7.D2], (R1)
	RET

// func score(n Net, sum *Sum, with, without []Row) int
TEXT ·score(SB), NOSPLIT, $0-72
	MOVD n_rows+0(FP), R0
	MOVD sum+8(FP), R1
	LOAD(R1)
	MOVD with_base+16(FP), R2
	MOVD with_len+24(FP), R3
	EACH(VADD, adding, added)
	MOVD without_base+40(FP), R2
	MOVD without_len+48(FP), R3
	EACH(VSUB, taking, taken)

	MOVD $0x8000, R1
	VDUP R1, V24.H8
	ABOVE(0)
	ABOVE(1)
	ABOVE(2)
	ABOVE(3)
	ABOVE(4)
	ABOVE(5)
	ABOVE(6)
	ABOVE(7)
	TOTAL(V0, V1, V2, V3, R1)
	TOTAL(V4, V5, V6, V7, R2)
	SUB  R2, R1
	MOVD R1, ret+64(FP)
	RET
