package judge.engine.language.java;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.Lexer;
import judge.engine.model.Signature;
import judge.engine.model.ValueType;
import judge.engine.model.text.Spelling;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/** Finds the method to judge among the compiled classes, by its name and its parameter types. */
final class EntryFinder {
    private static final int MOST_MAINS = 6;

    private final JavacTask task;
    private final Language.CompileRequest request;
    private final List<TypeElement> classes = new ArrayList<>();

    /**
     * A method by the names that reflection knows it under, and the classes that could have been judged. For a class, the method
     * is empty and the members stand in place of the types.
     */
    record Found(
            boolean wholeProgram, String className, String method, List<?> parameterTypes, List<String> candidates) {}

    EntryFinder(JavacTask task, CompilationUnitTree unit, Language.CompileRequest request) {
        this.task = task;
        this.request = request;
        for (Tree tree : unit.getTypeDecls()) {
            if (tree instanceof ClassTree
                    && Trees.instance(task).getElement(new TreePath(new TreePath(unit), tree))
                            instanceof TypeElement type) {
                collect(type);
            }
        }
        classes.sort(Comparator.comparing(type -> !type.getSimpleName().contentEquals("Solution")));
    }

    private void collect(TypeElement type) {
        classes.add(type);
        ElementFilter.typesIn(type.getEnclosedElements()).forEach(this::collect);
    }

    List<Found> find() throws CompileError {
        Problem problem = request.problem();
        List<Found> found = new ArrayList<>();
        if (problem.signature().written().isClass()) {
            return List.of(wholeClass(problem.signature().written()));
        }
        if (!problem.isProgram()) {
            every(false).stream().findFirst().ifPresent(found::add);
        }
        if (problem.isProgram()
                || (problem.textForm() != Problem.TextForm.NONE
                        && (Lexer.words(request.source()).contains("in")
                                || request.source().text().contains("/dev/stdin")))) {
            every(true).stream().limit(MOST_MAINS).forEach(found::add);
        }
        if (found.isEmpty()) {
            throw CompileError.missingMethod(
                    request, problem.signature().written().inSolution(), declaredMethods());
        }
        return found;
    }

    private Found wholeClass(Signature signature) throws CompileError {
        TypeElement type = classes.stream()
                .filter(one -> request.wantedClass().isEmpty()
                        ? one.getSimpleName().contentEquals(signature.name())
                        : isWanted(one))
                .filter(one -> !one.getModifiers().contains(Modifier.ABSTRACT))
                .findFirst()
                .orElseThrow(() -> CompileError.missingMethod(request, signature.inSolution(), declaredMethods()));
        List<List<?>> members = new ArrayList<>();
        for (Signature member : signature.members()) {
            List<ExecutableElement> named = members.isEmpty()
                    ? ElementFilter.constructorsIn(type.getEnclosedElements())
                    : ElementFilter.methodsIn(task.getElements().getAllMembers(type)).stream()
                            .filter(method -> List.of(member.name(), Spelling.snakeCase(member.name()))
                                    .contains(method.getSimpleName().toString()))
                            .toList();
            ExecutableElement best = named.stream()
                    .filter(method -> fits(method, member, true))
                    .min(Comparator.comparing(method -> !fits(method, member, false)))
                    .orElseThrow(
                            () -> CompileError.missingMember(request, member, member.inSolution(), declaredMethods()));
            members.add(List.of(member.name(), best.getSimpleName().toString(), parameterTypes(best)));
        }
        return new Found(false, task.getElements().getBinaryName(type).toString(), "", members, List.of(label(type)));
    }

    /** A public class's main comes first, as it is the one that the sites run. */
    private List<Found> every(boolean program) {
        List<TypeElement> owners = new ArrayList<>();
        for (TypeElement type : classes) {
            if (isWanted(type) && best(type, program) != null) {
                boolean leads = program
                        && type.getModifiers().contains(Modifier.PUBLIC)
                        && !(type.getEnclosingElement() instanceof TypeElement);
                owners.add(leads ? 0 : owners.size(), type);
            }
        }
        List<Found> found = new ArrayList<>();
        for (TypeElement type : owners) {
            ExecutableElement method = requireNonNull(best(type, program));
            List<String> candidates = new ArrayList<>();
            for (TypeElement other : owners) {
                candidates.add(other.equals(type) ? 0 : candidates.size(), label(other));
            }
            String className = task.getElements().getBinaryName(type).toString();
            found.add(new Found(
                    program, className, method.getSimpleName().toString(), parameterTypes(method), candidates));
        }
        return found;
    }

    private List<String> parameterTypes(ExecutableElement method) {
        List<String> types = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            types.add(erasedName(parameter.asType()));
        }
        return types;
    }

    private String erasedName(TypeMirror type) {
        if (type instanceof ArrayType array) {
            return erasedName(array.getComponentType()) + "[]";
        }
        return type instanceof DeclaredType declared
                ? declared.asElement().toString()
                : type.getKind().name().toLowerCase(Locale.ROOT);
    }

    private boolean isWanted(TypeElement type) {
        String wanted = request.wantedClass();
        return wanted.isEmpty()
                || label(type).equals(wanted)
                || type.getSimpleName().contentEquals(wanted);
    }

    private static String label(TypeElement type) {
        return (type.getEnclosingElement() instanceof TypeElement outer ? label(outer) + "." : "")
                + type.getSimpleName();
    }

    /** The exact types win over ones that merely hold the same values; then the starter's name; then a public method. */
    private @Nullable ExecutableElement best(TypeElement type, boolean program) {
        List<String> names = program ? List.of("main") : request.problem().methodNames();
        Signature signature = request.problem().signature().written();
        ExecutableElement best = null;
        int bestRank = Integer.MAX_VALUE;
        for (ExecutableElement method :
                ElementFilter.methodsIn(task.getElements().getAllMembers(type))) {
            int place = names.indexOf(method.getSimpleName().toString());
            if (place >= 0 && isCallable(type, method) && (program ? isMain(method) : fits(method, signature, true))) {
                int rank = (program || fits(method, signature, false) ? 0 : 1000)
                        + (method.getModifiers().contains(Modifier.PUBLIC) ? 0 : 100)
                        + place;
                if (rank < bestRank) {
                    best = method;
                    bestRank = rank;
                }
            }
        }
        return best;
    }

    private static boolean isCallable(TypeElement type, ExecutableElement method) {
        return method.getModifiers().contains(Modifier.STATIC) || canCreate(type);
    }

    private static boolean canCreate(TypeElement type) {
        Set<Modifier> modifiers = type.getModifiers();
        if (type.getKind() == ElementKind.ENUM
                || modifiers.contains(Modifier.ABSTRACT)
                || (type.getEnclosingElement() instanceof TypeElement outer
                        && !modifiers.contains(Modifier.STATIC)
                        && !canCreate(outer))) {
            return false;
        }
        return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .anyMatch(constructor -> constructor.getParameters().isEmpty());
    }

    private boolean isMain(ExecutableElement method) {
        List<String> types = parameterTypes(method);
        return types.isEmpty() || types.equals(List.of("java.lang.String[]"));
    }

    private boolean fits(ExecutableElement method, Signature signature, boolean loosely) {
        boolean fits = method.getParameters().size() == signature.parameters().size()
                && holds(method.getReturnType(), signature.returns(), true);
        for (int i = 0; fits && i < signature.parameters().size(); i++) {
            fits = holds(
                    method.getParameters().get(i).asType(),
                    signature.parameters().get(i).type(),
                    loosely);
        }
        return fits;
    }

    /** Loosely, a long will do for an int, a box for its primitive, and a List and an array for each other. */
    private boolean holds(TypeMirror type, ValueType wanted, boolean loosely) {
        String erased = erasedName(type);
        String name = erased.substring(erased.lastIndexOf('.') + 1);
        if (!wanted.isContainer()) {
            return name.equals(wanted.inSolution())
                    || name.equals(wanted.boxed())
                    || (loosely && wanted.kind() == ValueType.Kind.INT && name.equalsIgnoreCase("long"));
        }
        if (type instanceof ArrayType array) {
            return (loosely || wanted.kind() == ValueType.Kind.ARRAY)
                    && holds(array.getComponentType(), wanted.element(), loosely);
        }
        return (loosely || wanted.kind() == ValueType.Kind.LIST)
                && List.of("List", "ArrayList", "Collection").contains(name)
                && type instanceof DeclaredType list
                && list.getTypeArguments().size() == 1
                && holds(list.getTypeArguments().get(0), wanted.element(), loosely);
    }

    private List<String> declaredMethods() {
        List<String> methods = new ArrayList<>();
        for (TypeElement type : classes) {
            for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
                String parameters = method.getParameters().stream()
                        .map(parameter -> parameter.asType() + " " + parameter)
                        .collect(joining(", "));
                methods.add((method.getReturnType() + " " + method.getSimpleName() + "(" + parameters + ")")
                                .replaceAll("\\bjava(\\.[a-z]+)+\\.", "")
                        + " in " + label(type)
                        + (isCallable(type, method)
                                        || request.problem()
                                                .signature()
                                                .written()
                                                .isClass()
                                ? ""
                                : ", which cannot be created without arguments"));
            }
        }
        return methods;
    }
}
