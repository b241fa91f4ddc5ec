package judge.engine.language.java;

import java.lang.reflect.Member;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import judge.engine.language.Lexer;
import judge.engine.language.Use;
import judge.engine.model.Source;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Finds uses of named JDK methods, classes and packages in compiled classes. */
final class LibraryUses extends MethodVisitor {
    private final Hierarchy hierarchy;
    private final List<String> names;
    private final Set<String> words;
    private final Set<Use> found = new LinkedHashSet<>();
    private int line;

    private LibraryUses(Hierarchy hierarchy, List<String> names, Set<String> words) {
        super(Opcodes.ASM9);
        this.hierarchy = hierarchy;
        this.names = names;
        this.words = words;
    }

    static List<Use> in(List<byte[]> classes, Source source, List<String> names) {
        LibraryUses uses = new LibraryUses(new Hierarchy(classes, false), names, Lexer.words(source));
        for (byte[] bytes : classes) {
            new ClassReader(bytes)
                    .accept(
                            new ClassVisitor(Opcodes.ASM9) {
                                private boolean supplied;

                                @Override
                                public void visitSource(String file, String debug) {
                                    supplied = !JavaRunner.FILE_NAME.equals(file);
                                }

                                @Override
                                public @Nullable MethodVisitor visitMethod(
                                        int access, String name, String descriptor, String signature, String[] thrown) {
                                    return supplied ? null : uses;
                                }
                            },
                            ClassReader.SKIP_FRAMES);
        }
        return List.copyOf(uses.found);
    }

    /** False for a name such as {@code Arrays.srot}, which would forbid nothing. One without its class may be anything. */
    static boolean mayExist(String name) {
        Set<String> packages = Object.class.getModule().getPackages();
        int dot = name.lastIndexOf('.');
        if (dot < 0 || packages.stream().anyMatch(one -> (one + ".").startsWith(name + "."))) {
            return true;
        }
        return Stream.concat(Stream.of(""), packages.stream().map(one -> one + "."))
                .anyMatch(prefix -> load(prefix + name).isPresent()
                        || load(prefix + name.substring(0, dot))
                                .filter(type -> has(type, name.substring(dot + 1)))
                                .isPresent());
    }

    private static Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name.replaceAll("(?<=[A-Z]\\w{0,60})\\.(?=[A-Z])", "\\$"), false, null));
        } catch (ClassNotFoundException | LinkageError absent) {
            return Optional.empty();
        }
    }

    private static boolean has(Class<?> type, String member) {
        return Stream.<Member>concat(Stream.of(type.getMethods()), Stream.of(type.getFields()))
                .anyMatch(one -> one.getName().equals(member));
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        note(owner, name, descriptor);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        note(owner, name, descriptor);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Handle target) {
                note(target.getOwner(), target.getName(), target.getDesc());
            }
        }
    }

    /** The compiler adds calls of its own, such as StringBuilder's for a +, so the source must have the word too. */
    private void note(String owner, String member, String descriptor) {
        for (String internal : hierarchy.libraryOwners(owner, member, descriptor)) {
            load(internal.replace('/', '.'))
                    .ifPresent(type -> names.stream()
                            .filter(name -> isClassOrPackage(name, type, member)
                                    || (words.contains(member) && isMember(name, type, member)))
                            .forEach(name -> found.add(new Use(name, line))));
        }
    }

    private boolean isClassOrPackage(String name, Class<?> type, String member) {
        return ("." + dotted(type) + ".").contains("." + name + ".")
                && (words.contains(type.getSimpleName())
                        || (words.contains(member) && type.getPackageName().startsWith(name)));
    }

    /** {@code List.sort} is also called through an {@code ArrayList}. */
    private static boolean isMember(String name, Class<?> type, String member) {
        return has(type, member)
                && (("." + dotted(type) + "." + member).endsWith("." + name)
                        || Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                                .anyMatch(above -> isMember(name, above, member)));
    }

    private static String dotted(Class<?> type) {
        return type.getName().replace('$', '.');
    }
}
