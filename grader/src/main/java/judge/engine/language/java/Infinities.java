package judge.engine.language.java;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import judge.engine.files.Resources;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The places in a Java solution where someone could start a best value at a finite number in place of infinity: each
 * {@code Math.max} and {@code Math.min} whose result is kept, and otherwise each {@code MIN_VALUE} and {@code MAX_VALUE}.
 */
public final class Infinities {
    /** The method that a probe is called by. It takes the problem's arguments, and then a list of bounds. */
    public static final String PROBE = "judgeProbe";

    /**
     * One place, and the source that tries bounds there: see {@code Probe.java.txt}.
     *
     * @param sign -1 where the number stands for minus infinity
     */
    public record Site(long line, int sign, Source probe) {}

    private Infinities() {}

    /** For a problem whose parameters are numbers and arrays of them. */
    public static List<Site> of(Source source, Problem problem) {
        JavacTask task = new Javac(List.of()).job(List.of(new Javac.Unit("Solution.java", source.text()))).task;
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            Finder finder = new Finder(problem);
            finder.scan(unit, null);
            return finder.owner.isEmpty()
                    ? List.of()
                    : finder.sites(source, unit, Trees.instance(task).getSourcePositions());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Finder extends TreeScanner<@Nullable Void, @Nullable Void> {
        private final Problem problem;
        private final Map<Tree, Integer> calls = new LinkedHashMap<>();
        private final Map<Tree, Integer> constants = new LinkedHashMap<>();
        private String owner = "";
        private String method = "";

        Finder(Problem problem) {
            this.problem = problem;
        }

        @Override
        public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
            for (Tree member : type.getMembers()) {
                if (owner.isEmpty()
                        && member instanceof MethodTree found
                        && problem.methodNames().contains(found.getName().toString())) {
                    owner = type.getSimpleName().toString();
                    method = found.getName().toString();
                }
            }
            return super.visitClass(type, null);
        }

        /** What a loop's head or an index holds within bounds is a position, not a value. */
        @Override
        public @Nullable Void visitForLoop(ForLoopTree loop, @Nullable Void unused) {
            return scan(loop.getStatement(), null);
        }

        @Override
        public @Nullable Void visitArrayAccess(ArrayAccessTree access, @Nullable Void unused) {
            return null;
        }

        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree call, @Nullable Void unused) {
            String name = call.getMethodSelect().toString();
            if (name.equals("Math.max") || name.equals("Math.min")) {
                calls.put(call, name.equals("Math.max") ? -1 : 1);
            }
            return super.visitMethodInvocation(call, null);
        }

        @Override
        public @Nullable Void visitMemberSelect(MemberSelectTree member, @Nullable Void unused) {
            if (member.toString().matches("(Integer|Long)\\.M(IN|AX)_VALUE")) {
                constants.put(member, member.toString().contains("MIN") ? -1 : 1);
            }
            return super.visitMemberSelect(member, null);
        }

        List<Site> sites(Source source, CompilationUnitTree unit, SourcePositions positions) {
            Map<Tree, Integer> places = new LinkedHashMap<>(calls);
            constants.forEach((constant, sign) -> {
                if (!calls.containsValue(sign)) {
                    places.put(constant, sign);
                }
            });
            List<Site> sites = new ArrayList<>();
            places.forEach((tree, sign) -> {
                int start = (int) positions.getStartPosition(unit, tree);
                int end = (int) positions.getEndPosition(unit, tree);
                String text = source.text();
                // Halved, so that the least long can be negated.
                String held = "JudgeProbe." + (sign < 0 ? "floor(" : "ceiling(") + text.substring(start, end)
                        + (constants.containsKey(tree) ? " / 2)" : ")");
                sites.add(new Site(
                        unit.getLineMap().getLineNumber(start),
                        sign,
                        source.withText(text.substring(0, start) + held + text.substring(end) + "\n" + probe())));
            });
            return sites;
        }

        private String probe() {
            List<Signature.Parameter> parameters = problem.signature().parameters();
            return Resources.text(Infinities.class, "Probe.java.txt")
                    .replace("$CLASS", owner)
                    .replace("$METHOD", method)
                    .replace(
                            "$PARAMETERS",
                            parameters.stream()
                                    .map(one -> one.type() + " " + one.name())
                                    .collect(joining(", ")))
                    .replace(
                            "$ARGUMENTS",
                            parameters.stream()
                                    .map(one -> one.name() + (one.type().isContainer() ? ".clone()" : ""))
                                    .collect(joining(", ")));
        }
    }
}
