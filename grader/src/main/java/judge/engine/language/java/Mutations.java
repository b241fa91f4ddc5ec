package judge.engine.language.java;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import judge.engine.model.Source;
import org.jspecify.annotations.Nullable;

/** The small mistakes that a Java solution could have been written with: in comparisons, bounds, constants, min and max, and base cases. */
public final class Mutations {
    private static final Map<Tree.Kind, List<String>> OPERATORS = Map.of(
            Tree.Kind.LESS_THAN,
            List.of("<="),
            Tree.Kind.LESS_THAN_EQUAL,
            List.of("<"),
            Tree.Kind.GREATER_THAN,
            List.of(">="),
            Tree.Kind.GREATER_THAN_EQUAL,
            List.of(">"),
            Tree.Kind.EQUAL_TO,
            List.of("!=", "<="),
            Tree.Kind.NOT_EQUAL_TO,
            List.of("=="),
            Tree.Kind.PLUS,
            List.of("-"),
            Tree.Kind.MINUS,
            List.of("+"),
            Tree.Kind.CONDITIONAL_AND,
            List.of("||"),
            Tree.Kind.CONDITIONAL_OR,
            List.of("&&"));
    private static final Map<String, String> MEMBERS =
            Map.of("Math.max", "Math.min", "Math.min", "Math.max", "Integer.MIN_VALUE", "0", "Integer.MAX_VALUE", "0");

    /** A source with one change, and that change in words. */
    public record Mutant(Source source, String change) {}

    private Mutations() {}

    public static List<Mutant> of(Source source) {
        JavacTask task = new Javac(List.of()).job(List.of(new Javac.Unit("Solution.java", source.text()))).task;
        try {
            CompilationUnitTree unit = task.parse().iterator().next();
            Scanner scanner = new Scanner(source, unit, Trees.instance(task).getSourcePositions());
            scanner.scan(unit, null);
            return scanner.mutants;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Scanner extends TreeScanner<@Nullable Void, @Nullable Void> {
        final List<Mutant> mutants = new ArrayList<>();

        private final Source source;
        private final CompilationUnitTree unit;
        private final SourcePositions positions;

        Scanner(Source source, CompilationUnitTree unit, SourcePositions positions) {
            this.source = source;
            this.unit = unit;
            this.positions = positions;
        }

        @Override
        public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
            if (tree instanceof BinaryTree binary) {
                for (String operator : OPERATORS.getOrDefault(tree.getKind(), List.of())) {
                    replace(
                            tree,
                            text(binary.getLeftOperand()) + " " + operator + " " + text(binary.getRightOperand()));
                }
            } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof Integer number) {
                replace(tree, "(" + (number + 1) + ")");
                replace(tree, "(" + (number - 1) + ")");
            } else if (tree instanceof LiteralTree literal && literal.getValue() instanceof Boolean truth) {
                replace(tree, String.valueOf(!truth));
            } else if (tree instanceof MemberSelectTree && MEMBERS.containsKey(tree.toString())) {
                replace(tree, requireNonNull(MEMBERS.get(tree.toString())));
            } else if (tree instanceof UnaryTree negation && tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
                replace(tree, text(negation.getExpression()));
            } else if (tree instanceof IfTree choice) {
                replace(choice.getCondition(), "(false)");
            }
            return super.scan(tree, null);
        }

        private String text(Tree tree) {
            return source.text().substring((int) positions.getStartPosition(unit, tree), (int)
                    positions.getEndPosition(unit, tree));
        }

        private void replace(Tree tree, String replacement) {
            int start = (int) positions.getStartPosition(unit, tree);
            int end = (int) positions.getEndPosition(unit, tree);
            mutants.add(new Mutant(
                    source.withText(source.text().substring(0, start)
                            + replacement
                            + source.text().substring(end)),
                    "line " + unit.getLineMap().getLineNumber(start) + ", " + replacement + " for " + text(tree)));
        }
    }
}
