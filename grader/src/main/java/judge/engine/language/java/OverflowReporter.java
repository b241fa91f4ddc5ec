package judge.engine.language.java;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Gives a method a last handler, which leaves a stack overflow in {@link judge.engine.worker.Overflow} and throws it on. */
final class OverflowReporter extends MethodVisitor {
    private static final String ERROR = "java/lang/StackOverflowError";
    private static final Set<String> TYPES_OF_ERROR =
            Set.of(ERROR, "java/lang/VirtualMachineError", "java/lang/Error", "java/lang/Throwable");

    /** The verifier allows no handler around a constructor's call of another, or before it. */
    private boolean awaitsSuper;

    private int unconstructed;
    private @Nullable Label firstCall;

    OverflowReporter(MethodVisitor next, boolean isConstructor) {
        super(Opcodes.ASM9, next);
        this.awaitsSuper = isConstructor;
    }

    /** Whether an overflow is sure to end a run of these classes. Code that may recover from one is left to unwind. */
    static boolean isFatalIn(Collection<byte[]> classes) {
        Recovery recovery = new Recovery();
        ClassVisitor methods = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(
                    int access, String name, String descriptor, String signature, String[] exceptions) {
                return recovery;
            }
        };
        for (byte[] bytes : classes) {
            new ClassReader(bytes).accept(methods, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        }
        return !recovery.isPossible;
    }

    private static final class Recovery extends MethodVisitor {
        boolean isPossible;

        Recovery() {
            super(Opcodes.ASM9);
        }

        /** No type means a {@code finally}, which can return. */
        @Override
        public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
            isPossible |= type == null || TYPES_OF_ERROR.contains(type);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            noteUse(owner, name);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle target) {
                    noteUse(target.getOwner(), target.getName());
                }
            }
        }

        /** A future keeps whatever its task throws, and so does a thread's own handler. */
        private void noteUse(String owner, String method) {
            isPossible |= owner.startsWith("java/util/concurrent/") || method.endsWith("UncaughtExceptionHandler");
        }
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        unconstructed += opcode == Opcodes.NEW ? 1 : 0;
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        if (firstCall == null && !awaitsSuper) {
            firstCall = new Label();
            super.visitLabel(firstCall);
        }
        if (name.equals("<init>") && unconstructed-- == 0) {
            awaitsSuper = false;
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitMaxs(int maxStack, int maxLocals) {
        if (firstCall != null) {
            Label handler = new Label();
            super.visitTryCatchBlock(firstCall, handler, handler, ERROR);
            super.visitLabel(handler);
            // Finding the array may overflow again, and that must not be blamed on the method's last line.
            super.visitLineNumber(0, handler);
            super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {ERROR});
            super.visitInsn(Opcodes.DUP);
            super.visitFieldInsn(Opcodes.GETSTATIC, "judge/engine/worker/Overflow", "UNWINDING", "[L" + ERROR + ";");
            super.visitInsn(Opcodes.SWAP);
            super.visitInsn(Opcodes.ICONST_0);
            super.visitInsn(Opcodes.SWAP);
            super.visitInsn(Opcodes.AASTORE);
            super.visitInsn(Opcodes.ATHROW);
        }
        super.visitMaxs(Math.max(maxStack, 4), maxLocals);
    }
}
