#include "go_asm.h"
#include "textflag.h"

// A sum is in Y0 to Y3, and AX points to the weights.

#define LOAD(sum) \
	VMOVDQU 0(sum), Y0  \
	VMOVDQU 32(sum), Y1 \
	VMOVDQU 64(sum), Y2 \
	VMOVDQU 96(sum), Y3

// EACH does op to the sum with each of the CX rows at SI.
#define EACH(op, loop, done) \
	TESTQ   CX, CX                  \
	JZ      done                    \
loop:                               \
	MOVWLZX (SI), DX                \
	ANDL    $(const_MostRows-1), DX \
	SHLL    $7, DX                  \
	op      0(AX)(DX*1), Y0, Y0     \
	op      32(AX)(DX*1), Y1, Y1    \
	op      64(AX)(DX*1), Y2, Y2    \
	op      96(AX)(DX*1), Y3, Y3    \
	ADDQ    $2, SI                  \
	DECQ    CX                      \
	JNZ     loop                    \
done:

// func add(n Net, to, from *Sum, rows []Row)
TEXT ·add(SB), NOSPLIT, $0-48
	CMPB ·hasAVX2(SB), $0
	JEQ  plain
	MOVQ n_rows+0(FP), AX
	MOVQ from+16(FP), BX
	MOVQ rows_base+24(FP), SI
	MOVQ rows_len+32(FP), CX
	LOAD(BX)
	EACH(VPADDQ, adding, added)
	MOVQ    to+8(FP), BX
	VMOVDQU Y0, 0(BX)
	VMOVDQU Y1, 32(BX)
	VMOVDQU Y2, 64(BX)
	VMOVDQU Y3, 96(BX)
	VZEROUPPER
	RET

plain:
	JMP ·addPlainly(SB)

// func score(n Net, sum *Sum, with, without []Row) int
TEXT ·score(SB), NOSPLIT, $0-72
	CMPB ·hasAVX2(SB), $0
	JEQ  plain
	MOVQ n_rows+0(FP), AX
	MOVQ sum+8(FP), BX
	LOAD(BX)
	MOVQ with_base+16(FP), SI
	MOVQ with_len+24(FP), CX
	EACH(VPADDQ, adding, added)
	MOVQ without_base+40(FP), SI
	MOVQ without_len+48(FP), CX
	EACH(VPSUBQ, taking, taken)

	// Take off the offsets, stopping at zero.
	VPCMPEQW Y4, Y4, Y4
	VPSLLW   $15, Y4, Y5
	VPSUBUSW Y5, Y0, Y0
	VPSUBUSW Y5, Y1, Y1
	VPSUBUSW Y5, Y2, Y2
	VPSUBUSW Y5, Y3, Y3

	// The second half less the first, times the -1 in Y4.
	VPADDW       Y1, Y0, Y0
	VPADDW       Y3, Y2, Y2
	VPSUBW       Y0, Y2, Y0
	VPMADDWD     Y4, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVLQSX      AX, AX
	MOVQ         AX, ret+64(FP)
	VZEROUPPER
	RET

plain:
	JMP ·scorePlainly(SB)
