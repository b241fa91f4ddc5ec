package judge.authoring.packages;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import judge.Fixtures;
import judge.authoring.ProblemSettingTest;
import judge.engine.cases.CaseBuilder;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judgement;
import judge.engine.language.Standalone;
import judge.engine.model.LanguageId;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;
import judge.engine.problem.Pictures;
import judge.engine.problem.Problem;
import judge.engine.problem.ProblemFile;
import judge.engine.problem.Solutions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Invented packages, each with one thing that real ones have. */
class PackagesTest {
    private static final String NEW = "problem_format_version: 2025-09\nname: T\n";
    private static final String THIRD =
            "class A { public static void main(String[] a) { System.out.println(new Scanner(System.in).nextInt() / 3.0); } }";
    private static final String SUMMANDS =
            "class A { public static void main(String[] a) { int n = new Scanner(System.in).nextInt(); System.out.println(%s); } }";

    @TempDir
    Path folder;

    private Problem imported(String... namesAndTexts) {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            TextFiles.write(
                    folder.resolve("package").resolve(namesAndTexts[i]), namesAndTexts[i + 1].replace("\\n", "\n"));
        }
        PackageImport.run(Fixtures.JUDGE, folder.resolve("package"), folder.resolve("made"), status -> {}, () -> true);
        return ProblemFile.load(folder.resolve("made"));
    }

    private static Judgement judged(Problem problem, String source) {
        return Fixtures.JUDGE.judge(problem, Fixtures.source(LanguageId.JAVA, source), CaseFiles.load(problem));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "data/secret/g/test_group.yaml|output_validator_args: [float_tolerance, '1e-6']|AC",
                "data/secret/g/1.yaml|output_validator_args: [float_tolerance, '1e-6']|AC",
                "data/secret/g/testdata.yaml|output_validator_flags: float_tolerance 1e-6|AC",
                "data/test_group.yaml|output_validator_args: [float_tolerance, '1e-6']|AC",
                "domjudge-problem.ini|timelimit='1'\\nspecial_compare_args='float_tolerance 1e-6'|AC",
                "problem.yaml|validator_flags: float_absolute_tolerance 1e-2 float_relative_tolerance 1e-9|AC",
                "problem.yaml|validator_flags: float_absolute_tolerance 1e-9 float_relative_tolerance 1e-2|AC",
                "problem.yaml|validator_flags: float_relative_tolerance 5e-8|WA",
                "data/secret/other/test_group.yaml|output_validator_args: [float_tolerance, '1e-6']|WA"
            })
    void flagsCountWhereverAPackagePutsThemAndNowhereElse(String file, String text, Verdict verdict) {
        Problem problem = imported(
                "problem.yaml",
                "name: T",
                "data/secret/g/1.in",
                "1",
                "data/secret/g/1.ans",
                "0.3333333",
                "data/secret/other/1.in",
                "3",
                "data/secret/other/1.ans",
                "1.0",
                file,
                text);
        assertThat(judged(problem, THIRD).verdict()).isEqualTo(verdict);
    }

    @Test
    void constantsAreFilledInAndSamplesAloneAreEnough() {
        Problem problem = imported(
                "problem.yaml",
                NEW + "constants: {parts: 3, big: {value: 1000, tex: '10^3'}}",
                "data/sample/1.in",
                "3",
                "data/sample/1.ans",
                "1.0",
                "statement/problem.en.tex",
                "Divide by $\\constant{parts} \\le \\constant{big.tex}$, not {{other}}. \\includegraphics[width=3cm]{pie}",
                "statement/pie.svg",
                "<svg/>",
                "submissions/accepted/A.java",
                THIRD.replace("3.0", "{{parts}}.0"));
        assertThat(problem.read("statement.md"))
                .isEqualTo("Divide by $3 \\le 10^3$, not {{other}}. ![A figure](pie)\n");
        assertThat(judged(problem, THIRD.replace("3.0", "{{parts}}.0")).verdict())
                .isEqualTo(Verdict.AC);
        assertThat(judged(problem, THIRD.replace("3.0", "{{parts}}.00")).verdict())
                .isEqualTo(Verdict.CE);
        assertThat(Pictures.read(problem.folder())).containsOnlyKeys("pie.svg");
        assertThat(judged(problem, TextFiles.read(Solutions.reference(problem).file()))
                        .score())
                .hasToString("100");
    }

    static Stream<List<String>> validators() {
        return Stream.of(List.of("v.py", """
                    import sys, codes
                    n, parts = int(open(sys.argv[1]).read()), list(map(int, sys.stdin.read().split()))
                    if sum(parts) != n or len(parts) != int(sys.argv[4]) or open(sys.argv[2]).read() != "hint":
                        print("bad parts", file=open(sys.argv[3] + "judgemessage.txt", "w"), flush=True)
                        exit(43 if parts else 0)
                    exit(codes.RIGHT)
                    """), List.of("v.cc", """
                    #include "codes.h"
                    int main(int, char** argv) {
                        int n, part, count = 0; std::ifstream(argv[1]) >> n;
                        while (std::cin >> part) n -= part, count++;
                        if (n == 0 && count == std::stoi(argv[4])) return RIGHT;
                        std::ofstream(std::string(argv[3]) + "judgemessage.txt") << "bad parts";
                        return count ? 43 : 0;
                    }"""), List.of("v.c", """
                    #include <stdio.h>
                    #include <stdlib.h>
                    #include <string.h>
                    int main(int argc, char** argv) {
                        int n, part, count = 0; fscanf(fopen(argv[1], "r"), "%d", &n);
                        while (scanf("%d", &part) == 1) n -= part, count++;
                        if (n == 0 && count == atoi(argv[4])) return 42;
                        char* new = malloc(9999);
                        fputs("bad parts", fopen(strcat(strcpy(new, argv[3]), "judgemessage.txt"), "w"));
                        return count ? 43 : 0;
                    }"""), List.of("V.java", """
                    import java.nio.file.*;
                    public class V { public static void main(String[] a) throws Exception {
                        int n = Integer.parseInt(Files.readString(Path.of(a[0]))), count = 0;
                        for (var in = new java.util.Scanner(System.in); in.hasNextInt(); count++) n -= in.nextInt();
                        if (n == 0 && count == Integer.parseInt(a[3])) System.exit(42);
                        Files.writeString(Path.of(a[2] + "judgemessage.txt"), "bad parts");
                        System.exit(count > 0 ? 43 : 0);
                    } }"""));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("validators")
    void aValidatorRunsByItsProtocolAndKeepsItsAnswerFiles(List<String> validator) {
        Fixtures.require(Standalone.languageOf(validator.get(0)).orElseThrow());
        boolean isPython = validator.get(0).endsWith(".py");
        String header = validator.get(0).endsWith(".cc") ? "codes.h" : isPython ? "codes.py" : "README";
        Problem problem = imported(
                "problem.yaml",
                "validation: custom\nvalidator_flags: '2'",
                "data/secret/1.in",
                "7",
                "data/secret/1.ans",
                "hint",
                "output_validators/v/" + validator.get(0),
                validator.get(1),
                "output_validators/v/" + header,
                isPython ? "RIGHT = 42" : "#include <fstream>\n#include <iostream>\n#define RIGHT 42\n",
                "submissions/accepted/A.java",
                SUMMANDS.formatted("\"0 \" + n"));

        assertThat(CaseBuilder.build(Fixtures.JUDGE, problem, null, List.of()))
                .extracting(one -> one.expected().asText())
                .containsExactly("hint");
        assertThat(judged(problem, SUMMANDS.formatted("\"1 \" + (n - 1)")).verdict())
                .isEqualTo(Verdict.AC);
        assertThat(judged(problem, SUMMANDS.formatted("n")).message()).endsWith(": bad parts");
        assertThat(judged(problem, SUMMANDS.formatted("")).verdict()).isEqualTo(Verdict.JE);
    }

    @Test
    void markdownBecomesLatexByItsStructure() {
        assertThat(Statements.toLatex("A & B", """
    # Rules

    Take **one or
    two** of $a_i$, for `n_1` in *100%*.

    1. first
    2. [second]

    ~~~
    a_b # `c`
    ~~~
    """)).isEqualTo("""
    \\problemname{A \\& B}

    \\section*{Rules}

    Take \\textbf{one or
    two} of $a_i$, for \\texttt{n\\_1} in \\emph{100\\%}.

    \\begin{enumerate}
    \\item{} first

    \\item{} [second]
    \\end{enumerate}

    \\begin{verbatim}
    a_b # `c`
    \\end{verbatim}
    """);
    }

    @Test
    void aTableStaysATable() {
        assertThat(
                        Statements.toMarkdown(
                                "\\noindent\n\\begin{tabular}{| l | p{2cm} |}\n\\hline\nGroup & Rule \\\\ \\hline\n$1$ & $|S| < 5$, R\\&D \\\\ \\hline\n\\end{tabular}"))
                .isEqualTo("| Group | Rule |\n|---|---|\n| $1$ | $\\vert S\\vert < 5$, R\\&D |\n");
    }

    @Test
    void runningOutOfMemoryIsAPackagesRunTimeErrorAndADisabledFileIsNoSolution() {
        Problem problem = imported(
                "problem.yaml",
                "limits: {memory: 64}",
                "data/secret/1.in",
                "1",
                "data/secret/1.ans",
                "1",
                "submissions/accepted/A.java",
                SUMMANDS.formatted("n"),
                "submissions/accepted/B.java.disabled",
                "broken",
                "submissions/run_time_error/Hog.java",
                SUMMANDS.formatted("new long[n << 26].length"));
        var checked = ProblemSettingTest.verify(problem.folder());
        assertThat(checked.faults()).isEmpty();
        assertThat(checked.passed()).asString().contains("Hog.java: MLE").doesNotContain("disabled");
    }
}
