package judge.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.classroom.lms.Lms;
import judge.model.LanguageId;
import judge.model.Verdict;
import judge.problem.Problem;
import judge.problem.Zips;

/** What a student is told. */
public final class Feedback {
    private final Homework homework;

    public Feedback(Homework homework) {
        this.homework = homework;
    }

    /** One line, for the gradebook. It starts with fixed words, so that no spreadsheet takes it for a formula. */
    String summary(Mark mark) {
        return "Score: " + Mark.plain(mark.score().orElseThrow()) + "/" + Mark.plain(homework.maxScore()) + ". "
                + homework.problems().stream()
                        .map(problem -> problem.slug() + ": "
                                + mark.answer(problem.slug())
                                        .map(answer ->
                                                answer.finding().verdict().title() + ", "
                                                        + answer.finding().score() + "%")
                                        .orElse("no file"))
                        .collect(joining("; ", "", "."))
                + Stream.concat(mark.said(Mark.Reason.LATE_PENALTY).stream(), Stream.of(mark.comment()))
                        .map(text -> text.isEmpty() ? "" : " " + text)
                        .collect(joining());
    }

    String letter(Mark mark) {
        StringBuilder text = new StringBuilder(homework.title() + "\n" + mark.name() + "\n\n");
        text.append(
                        mark.score().isPresent()
                                ? "Score: " + Mark.plain(mark.score().getAsDouble()) + " of "
                                        + Mark.plain(homework.maxScore())
                                : "Not marked yet: your teacher will look at this.")
                .append('\n');
        Stream.of(
                        mark.score().isPresent() ? List.<String>of() : mark.said(Mark.Reason.WORK),
                        mark.notes(),
                        List.of(mark.comment()))
                .flatMap(List::stream)
                .filter(line -> !line.isEmpty())
                .forEach(line -> text.append(line).append('\n'));
        for (Problem problem : homework.problems()) {
            text.append('\n')
                    .append(problem.listing().title())
                    .append(mark.answer(problem.slug())
                            .map(answer -> " (" + answer.file() + ")\n" + of(answer.finding()))
                            .orElse("\nNo file was marked for this problem.\n"));
        }
        return text.toString().replaceAll("[\\p{Cc}&&[^\n\t]]", "?");
    }

    /** A finding, showing no more of the hidden cases than the assignment allows. */
    public String of(Finding finding) {
        StringBuilder text = new StringBuilder(finding.verdict().title()
                + (finding.verdict() == Verdict.JE
                        ? ", which is not counted against you.\n"
                        : ", " + finding.score() + " of 100 points\n"));
        for (Finding.Part group : finding.groups()) {
            text.append(String.format(
                    Locale.ROOT,
                    "  %-8s %-4s%s\n",
                    group.name(),
                    group.verdict(),
                    group.maxScore() == 0 ? "" : group.score() + "/" + group.maxScore()));
        }
        boolean shown = finding.verdict() == Verdict.CE
                || finding.failedOnSample()
                || homework.disclosure() == Homework.Disclosure.CASES;
        if (shown && finding.verdict() != Verdict.AC) {
            text.append(finding.groups().isEmpty() ? "" : "First failure: ")
                    .append(finding.message())
                    .append('\n');
        }
        if (!finding.counterexample().isEmpty() && homework.disclosure() != Homework.Disclosure.VERDICTS) {
            text.append("Smallest failure found: ")
                    .append(finding.counterexample())
                    .append('\n');
        }
        if (!finding.details().isEmpty()) {
            text.append(finding.details().indent(2));
        }
        finding.notes().forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    /** A file for each student who handed something in, named and shaped so that the LMS takes it back. */
    byte[] zip(Lms lms, List<Mark> marks) {
        Map<String, byte[]> files = new TreeMap<>();
        for (Mark mark : marks) {
            mark.claim()
                    .filter(claim -> !claim.id().equals(claim.path()))
                    .ifPresent(claim -> files.putIfAbsent(
                            harmless(lms.feedbackPath(claim)), shapedAs(lms.feedbackShownAs(claim), letter(mark))));
        }
        return Zips.of(files, Set.of());
    }

    /** A student's name becomes part of a path that someone will unpack. */
    private static String harmless(String path) {
        return path.replaceAll("[\\p{Cc}\\\\]|(?<=^|/)\\.*(?=/)(?<=^|\\.)", "_");
    }

    private static byte[] shapedAs(String name, String letter) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return Zips.of(Map.of("feedback.txt", letter.getBytes(UTF_8)), Set.of());
        }
        String comment = LanguageId.ofFileName(name)
                .map(language -> language.descriptor().syntax().lineComment() + " ")
                .orElse("");
        return letter.lines()
                .map(line -> (comment + line).stripTrailing())
                .collect(joining("\n", "", "\n"))
                .getBytes(UTF_8);
    }
}
