package judge.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.classroom.similarity.Similarity;
import judge.model.Source;
import judge.model.Verdict;
import judge.problem.Problem;
import judge.sandbox.Folders;

/** What {@code report.html} shows. Its template is {@code src/main/jte/report.jte}. */
public record ClassReport(Homework homework, String layout, List<Mark> marks, List<String> warnings) {
    private static final int SHOWN_PAIRS = 25;
    private static final int BINS = 10;

    /** How many marks lie in a tenth of the range, and that bar's height in percent. */
    public record Bin(String label, long count, long height) {}

    /** Students who failed in the same way. */
    public record Failure(String problem, Verdict verdict, String example, List<Mark> students) {}

    /** The most alike sources for one problem, and how many more pairs there are. */
    public record Alike(String problem, List<Similarity.Match> matches, int more) {}

    public List<Mark> needingAttention() {
        return marks.stream()
                .filter(mark -> !mark.attention().isEmpty())
                .sorted(Comparator.comparing(mark -> mark.score().isPresent()))
                .toList();
    }

    public double[] scores() {
        return marks.stream()
                .flatMapToDouble(mark -> mark.score().stream())
                .sorted()
                .toArray();
    }

    public String median() {
        double[] scores = scores();
        return scores.length == 0
                ? "none"
                : Mark.plain((scores[(scores.length - 1) / 2] + scores[scores.length / 2]) / 2);
    }

    public List<Bin> bins() {
        long[] counts = new long[BINS];
        Arrays.stream(scores())
                .forEach(score -> counts[Math.min(BINS - 1, (int) (BINS * score / homework.maxScore() + 1e-9))]++);
        long most = Math.max(1, Arrays.stream(counts).max().orElseThrow());
        return IntStream.range(0, BINS)
                .mapToObj(bin -> new Bin(
                        10 * bin + "–" + (bin == BINS - 1 ? 100 : 10 * bin + 9), counts[bin], 100 * counts[bin] / most))
                .toList();
    }

    public List<Failure> failures() {
        Map<List<Object>, Failure> byKind = new LinkedHashMap<>();
        for (Mark mark : marks) {
            for (Mark.Answer answer : mark.answers()) {
                Finding finding = answer.finding();
                String kind = finding.cause();
                if (finding.verdict() != Verdict.AC) {
                    byKind.computeIfAbsent(
                                    List.of(
                                            answer.problem(),
                                            finding.verdict(),
                                            finding.verdict() == Verdict.TLE ? "" : kind),
                                    key -> new Failure(answer.problem(), finding.verdict(), kind, new ArrayList<>()))
                            .students()
                            .add(mark);
                }
            }
        }
        return byKind.values().stream()
                .sorted(Comparator.comparingInt(failure -> -failure.students().size()))
                .limit(10)
                .toList();
    }

    public List<Alike> alike() {
        List<Alike> alike = new ArrayList<>();
        for (Problem problem : homework.problems()) {
            Map<String, Source> sources = new TreeMap<>();
            marks.forEach(mark -> mark.answer(problem.slug())
                    .ifPresent(answer -> sources.put(
                            mark.name() + (mark.name().equals(mark.id()) ? "" : " (" + mark.id() + ")"),
                            answer.source())));
            Likeness likeness = Likeness.of(sources, List.of(problem), Similarity.NOTABLE);
            List<Similarity.Match> shown = Stream.concat(
                            likeness.pairs().stream().limit(SHOWN_PAIRS),
                            likeness.shipped().stream().limit(SHOWN_PAIRS))
                    .toList();
            if (!shown.isEmpty()) {
                alike.add(new Alike(
                        problem.slug(),
                        shown,
                        likeness.pairs().size() + likeness.shipped().size() - shown.size()));
            }
        }
        return alike;
    }

    /** A fragment id that holds nothing a student chose. */
    public String anchor(Mark mark) {
        return "s" + Folders.fingerprint(mark.id().getBytes(UTF_8));
    }

    /** The teacher sees everything, whatever the students are shown. */
    public String account(Finding finding) {
        return new Feedback(new Homework(
                        "",
                        List.of(),
                        Map.of(),
                        Set.of(),
                        Deadline.NONE,
                        OptionalLong.empty(),
                        Homework.Disclosure.CASES))
                .of(finding);
    }

    String html() {
        gg.jte.output.StringOutput html = new gg.jte.output.StringOutput();
        gg.jte.TemplateEngine.createPrecompiled(gg.jte.ContentType.Html).render("report.jte", this, html);
        return html.toString();
    }
}
