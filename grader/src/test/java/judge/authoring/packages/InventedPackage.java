package judge.authoring.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judgement;
import judge.engine.model.LanguageId;
import judge.engine.model.Refusal;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;

/** A package for a test, whose task is to print the number that is read. */
final class InventedPackage {
    static final String NEW = "problem_format_version: 2025-09\nname: T\nlimits: {time_limit: 2}\n";

    final Path root;
    private final Path made;

    InventedPackage(Path folder, String settings) {
        root = folder.resolve("package");
        made = folder.resolve("made");
        with("problem.yaml", settings);
    }

    /** A backslash and an n stand for a new line, as a table of tests cannot hold one. */
    InventedPackage with(String name, String text) {
        TextFiles.write(root.resolve(name), text.replace("\\n", "\n"));
        return this;
    }

    InventedPackage cases(String folder, int first, int last) {
        IntStream.rangeClosed(first, last)
                .forEach(number -> Stream.of(".in", ".ans")
                        .forEach(ending -> with("data/%s/%03d%s".formatted(folder, number, ending), number + "\n")));
        return this;
    }

    Problem imported() {
        return imported(root);
    }

    Problem imported(Path from) {
        PackageImport.run(Fixtures.JUDGE, from, made, status -> {}, () -> true);
        return ProblemFile.load(made);
    }

    void isRefused(String reason) {
        isRefused(root, reason);
    }

    void isRefused(Path from, String reason) {
        assertThatThrownBy(() -> imported(from)).isInstanceOf(Refusal.class).hasMessageContaining(reason);
        assertThat(TextFiles.list(root.getParent())).doesNotContain(made);
    }

    /** Java that prints an expression of the number {@code n}. */
    static String printing(String expression) {
        return "class A { public static void main(String[] a) { int n = new Scanner(System.in).nextInt(); System.out.println("
                + expression + "); } }";
    }

    static Judgement judged(Problem problem, LanguageId language, String source) {
        return Fixtures.JUDGE.judge(problem, Fixtures.source(language, source), CaseFiles.load(problem));
    }

    /** Such as "WA 30/100". */
    static String result(Problem problem, String expression) {
        Judgement judgement = judged(problem, LanguageId.JAVA, printing(expression));
        return judgement.verdict() + " " + judgement.score() + "/" + problem.maxScore();
    }
}
