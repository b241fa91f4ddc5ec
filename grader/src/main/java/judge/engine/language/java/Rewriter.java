package judge.engine.language.java;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import judge.engine.language.CompileError;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Applies the allowlist to compiled classes. A forbidden use gets a call before it that ends the run, so it does harm
 * only if it is reached. The few calls that whole programs need are sent to {@link Guard} instead.
 */
final class Rewriter {
    static final String GUARD = "judge/engine/worker/Guard";

    private static final String ABSENT_FILES = "judge/engine/worker/AbsentFiles";
    private static final Map<String, String> STAND_INS = Map.of(
            "java/io/FileWriter",
            GUARD + "$FileText",
            "java/io/FileOutputStream",
            GUARD + "$FileOut",
            "java/io/FileInputStream",
            GUARD + "$FileIn");
    private static final Set<String> TARGETS =
            Set.of("(Ljava/lang/String;", "(Ljava/io/File;", "(Ljava/io/FileDescriptor;");
    private static final Set<String> REPLACED = Set.of(
            "java/lang/System.exit(I)V",
            "java/lang/System.getenv(Ljava/lang/String;)Ljava/lang/String;",
            "java/lang/System.getProperty(Ljava/lang/String;)Ljava/lang/String;");

    private final Hierarchy hierarchy;
    private final boolean enforcing;
    private final boolean reportsOverflow;

    private Rewriter(Hierarchy hierarchy, boolean enforcing, boolean reportsOverflow) {
        this.hierarchy = hierarchy;
        this.enforcing = enforcing;
        this.reportsOverflow = reportsOverflow;
    }

    static Map<String, byte[]> rewrite(Map<String, byte[]> classes, boolean withKit, boolean enforcing)
            throws CompileError {
        // Reflection, or the kit, could catch an overflow out of sight.
        boolean reportsOverflow = enforcing && !withKit && OverflowReporter.isFatalIn(classes.values());
        Rewriter rewriter = new Rewriter(new Hierarchy(classes.values(), withKit), enforcing, reportsOverflow);
        Map<String, byte[]> rewritten = new TreeMap<>();
        for (Map.Entry<String, byte[]> file : classes.entrySet()) {
            try {
                rewritten.put(file.getKey(), rewriter.rewrite(file.getValue()));
            } catch (MethodTooLargeException | ClassTooLargeException e) {
                throw new CompileError("The class " + file.getKey() + " is too large. Split its longest method.", "");
            }
        }
        return rewritten;
    }

    private byte[] rewrite(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        ClassWriter writer = new ClassWriter(reader, 0);
        String inherited = hierarchy.forbiddenByInheritance(reader.getClassName());
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public @Nullable MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        // A finalizer would run during some later case.
                        if (name.equals("finalize") && descriptor.equals("()V")) {
                            return null;
                        }
                        boolean constructor = name.equals("<init>");
                        MethodVisitor next = super.visitMethod(access, name, descriptor, signature, exceptions);
                        return new Calls(
                                reportsOverflow ? new OverflowReporter(next, constructor) : next,
                                constructor ? inherited : null);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private final class Calls extends MethodVisitor {
        private final @Nullable String forbiddenOnEntry;
        private int unconstructed;

        Calls(MethodVisitor next, @Nullable String forbiddenOnEntry) {
            super(Opcodes.ASM9, next);
            this.forbiddenOnEntry = forbiddenOnEntry;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            forbid(forbiddenOnEntry);
        }

        @Override
        public void visitTypeInsn(int opcode, String type) {
            boolean replaced = enforcing && opcode == Opcodes.NEW && STAND_INS.containsKey(type);
            unconstructed += replaced ? 1 : 0;
            super.visitTypeInsn(opcode, replaced ? STAND_INS.get(type) : type);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            forbid(hierarchy.forbidden(owner, name, descriptor));
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            boolean constructor = name.equals("<init>");
            String first = descriptor.substring(0, descriptor.indexOf(';') + 1);
            if (constructor && unconstructed > 0 && STAND_INS.containsKey(owner)) {
                unconstructed--;
                String rest = descriptor.substring(first.length());
                forbid(
                        TARGETS.contains(first) && (rest.equals(")V") || rest.equals("Z)V"))
                                ? null
                                : owner.replace('/', '.'));
                super.visitMethodInsn(opcode, STAND_INS.get(owner), name, "(Ljava/lang/Object;" + rest, false);
            } else if (enforcing
                    && constructor
                    && (owner.equals("java/io/PrintWriter") || owner.equals("java/io/PrintStream"))
                    && TARGETS.contains(first)
                    && descriptor.equals(first + ")V")) {
                super.visitLdcInsn(owner.replace('/', '.') + " on a file");
                guard("open", "(Ljava/lang/Object;Ljava/lang/String;)Ljava/io/OutputStream;");
                super.visitMethodInsn(opcode, owner, name, "(Ljava/io/OutputStream;)V", false);
            } else if (enforcing && REPLACED.contains(owner + "." + name + descriptor)) {
                guard(name, descriptor);
            } else if (enforcing && owner.equals("java/lang/Runtime") && (name.equals("exit") || name.equals("halt"))) {
                guard("exit", "(Ljava/lang/Runtime;I)V");
            } else if (enforcing && owner.equals("java/lang/Runtime") && name.endsWith("ShutdownHook")) {
                guard(name, "(Ljava/lang/Runtime;" + descriptor.substring(1));
            } else if (enforcing && FileCalls.isQuestion(owner, name)) {
                // Every argument is a reference, and so is the File that is asked.
                int operands = Type.getArgumentTypes(descriptor).length + (opcode == Opcodes.INVOKESTATIC ? 0 : 1);
                super.visitInsn(operands == 1 ? Opcodes.POP : Opcodes.POP2);
                absent("exists", owner.replace('/', '.') + "." + name, "Z");
            } else if (FileCalls.isNaming(owner, name, descriptor)) {
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            } else {
                if (constructor && owner.equals("java/lang/Thread") && descriptor.endsWith("J)V")) {
                    guard("stackSize", "(J)J");
                }
                String api = hierarchy.forbidden(owner, name, descriptor);
                String refusal = FileCalls.refusal(owner, name);
                if (enforcing && api != null && refusal != null) {
                    absent(refusal, api, "V");
                }
                forbid(api);
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        }

        /** The bootstrap method is javac's own choice; what a method reference points to is the submission's. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle target) {
                    forbid(hierarchy.forbidden(target.getOwner(), target.getName(), target.getDesc()));
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }

        @Override
        public void visitMaxs(int maxStack, int maxLocals) {
            super.visitMaxs(maxStack + 1, maxLocals);
        }

        private void forbid(@Nullable String api) {
            if (enforcing && api != null) {
                super.visitLdcInsn(api);
                guard("forbid", "(Ljava/lang/String;)V");
            }
        }

        private void absent(String method, String api, String returned) {
            super.visitLdcInsn(api);
            super.visitMethodInsn(Opcodes.INVOKESTATIC, ABSENT_FILES, method, "(Ljava/lang/String;)" + returned, false);
        }

        private void guard(String name, String descriptor) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, name, descriptor, false);
        }
    }
}
