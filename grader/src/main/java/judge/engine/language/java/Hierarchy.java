package judge.engine.language.java;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Resolves a member that bytecode names to the JDK classes that may declare it, through the submission's own classes too. */
final class Hierarchy {
    private final Map<String, Own> own = new HashMap<>();
    private final boolean withKit;

    private record Own(List<String> parents, Set<String> members) {}

    Hierarchy(Collection<byte[]> classes, boolean withKit) {
        this.withKit = withKit;
        for (byte[] bytes : classes) {
            ClassReader reader = new ClassReader(bytes);
            Own type = new Own(new ArrayList<>(List.of(reader.getSuperName())), new HashSet<>());
            Collections.addAll(type.parents(), reader.getInterfaces());
            reader.accept(
                    new ClassVisitor(Opcodes.ASM9) {
                        @Override
                        public @Nullable MethodVisitor visitMethod(
                                int access, String name, String descriptor, String signature, String[] exceptions) {
                            type.members().add(name + descriptor);
                            return null;
                        }

                        @Override
                        public @Nullable FieldVisitor visitField(
                                int access, String name, String descriptor, String signature, Object value) {
                            type.members().add(name + descriptor);
                            return null;
                        }
                    },
                    ClassReader.SKIP_CODE);
            own.put(reader.getClassName(), type);
        }
    }

    /** The JDK classes that a use of a member goes through: its owner, or those that the submission inherits it from. */
    Set<String> libraryOwners(String owner, String member, String descriptor) {
        Own type = own.get(owner);
        if (type == null) {
            return Set.of(owner);
        }
        Set<String> owners = new HashSet<>();
        for (String parent : type.members().contains(member + descriptor) ? List.<String>of() : type.parents()) {
            owners.addAll(libraryOwners(parent, member, descriptor));
        }
        return owners;
    }

    /** The forbidden API that this member is, by name; null if it may be used. */
    @Nullable
    String forbidden(String owner, String member, String descriptor) {
        if (owner.startsWith("[") || (withKit && owner.startsWith("judge/kit/"))) {
            return null;
        }
        Own type = own.get(owner);
        if (type == null) {
            return forbiddenInJdk(owner, member, descriptor, false);
        }
        return type.members().contains(member + descriptor) ? null : forbiddenAbove(type, member, descriptor);
    }

    /** Every ancestor counts: a class can inherit a JDK method as its implementation of its own interface. */
    private @Nullable String forbiddenAbove(Own type, String member, String descriptor) {
        for (String parent : type.parents()) {
            String api = own.containsKey(parent) || parent.startsWith("judge/kit/")
                    ? forbidden(parent, member, descriptor)
                    : forbiddenInJdk(parent, member, descriptor, true);
            if (api != null) {
                return api;
            }
        }
        return null;
    }

    /** A forbidden JDK method that a class would hand out under the name of an interface method; null if there is none. */
    @Nullable
    String forbiddenByInheritance(String name) {
        Set<String> promised = new HashSet<>();
        collectInterfaceMembers(name, promised);
        for (String member : promised) {
            int open = member.indexOf('(');
            String api = open < 0 || member.startsWith("<")
                    ? null
                    : forbidden(name, member.substring(0, open), member.substring(open));
            if (api != null) {
                return api;
            }
        }
        return null;
    }

    private void collectInterfaceMembers(String name, Set<String> promised) {
        Own type = own.get(name);
        for (String parent : type == null ? List.<String>of() : type.parents()) {
            Own above = own.get(parent);
            if (above != null) {
                promised.addAll(above.members());
                collectInterfaceMembers(parent, promised);
            }
        }
    }

    private static @Nullable String forbiddenInJdk(String owner, String member, String descriptor, boolean mayLackIt) {
        String api = owner.replace('/', '.') + (member.equals("<init>") ? "" : "." + member);
        try {
            Class<?> type = Class.forName(owner.replace('/', '.'), false, null);
            Class<?> declaring = member.equals("<init>") ? type : declaring(type, member);
            if (declaring == null && mayLackIt) {
                return null;
            }
            return Allowlist.permits(declaring == null ? type : declaring, member, descriptor) ? null : api;
        } catch (ClassNotFoundException | LinkageError e) {
            return api;
        }
    }

    /** The nearest class that has a member of this name, or else an interface that has. */
    private static @Nullable Class<?> declaring(Class<?> type, String member) {
        for (Class<?> above = type; above != null; above = above.getSuperclass()) {
            for (Member[] members : List.<Member[]>of(above.getDeclaredMethods(), above.getDeclaredFields())) {
                for (Member candidate : members) {
                    if (candidate.getName().equals(member) && !Modifier.isPrivate(candidate.getModifiers())) {
                        return above;
                    }
                }
            }
        }
        for (Method method : type.getMethods()) {
            if (method.getName().equals(member)) {
                return method.getDeclaringClass();
            }
        }
        return null;
    }
}
