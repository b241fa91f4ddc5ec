package judge.engine.language.java;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes compiled code count its calls and the turns of its loops. Unlike time, that count owes nothing to the JIT. */
final class StepCounter extends MethodVisitor {
    private final Set<Label> behind = new HashSet<>();

    private StepCounter(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static byte[] addTo(byte[] bytes) {
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(bytes)
                .accept(
                        new ClassVisitor(Opcodes.ASM9, writer) {
                            @Override
                            public MethodVisitor visitMethod(
                                    int access, String name, String descriptor, String signature, String[] exceptions) {
                                return new StepCounter(
                                        super.visitMethod(access, name, descriptor, signature, exceptions));
                            }
                        },
                        0);
        return writer.toByteArray();
    }

    @Override
    public void visitCode() {
        super.visitCode();
        step();
    }

    @Override
    public void visitLabel(Label label) {
        behind.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (behind.contains(target)) {
            step();
        }
        super.visitJumpInsn(opcode, target);
    }

    private void step() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Rewriter.GUARD, "step", "()V", false);
    }
}
