package judge.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.classroom.lms.Lms;
import judge.model.LanguageId;
import judge.model.Verdict;
import judge.practice.Fix;
import judge.problem.Mistake;
import judge.problem.Problem;
import judge.problem.Zip;

/** What a student is told. */
public final class Feedback {
    private static final int LONGEST_IN_REPORT = 5000;

    private final Homework homework;

    public Feedback(Homework homework) {
        this.homework = homework;
    }

    double maxScore() {
        return homework.maxScore();
    }

    /** One line, for the gradebook. It starts with fixed words, so that no spreadsheet takes it for a formula. */
    String summary(Mark mark) {
        return "Score: " + Mark.plain(mark.score().orElseThrow()) + "/" + Mark.plain(homework.maxScore()) + ". "
                + homework.problems().stream()
                        .map(problem -> problem.slug() + ": "
                                + mark.answer(problem.slug())
                                        .map(answer ->
                                                answer.finding().verdict().title() + ", "
                                                        + Mark.plain(mark.percent(problem.slug())) + "%")
                                        .orElse(
                                                mark.percent(problem.slug()) > 0
                                                        ? Mark.plain(mark.percent(problem.slug())) + "%"
                                                        : "no file"))
                        .collect(joining("; ", "", "."))
                + Stream.concat(
                                mark.said(Mark.Reason.LATE_PENALTY).stream(),
                                Stream.of(adjustment(mark), mark.comment()))
                        .map(text -> text.isEmpty() ? "" : " " + text)
                        .collect(joining());
    }

    private static String adjustment(Mark mark) {
        return mark.sum().ruling().adjust() == 0
                ? ""
                : "The total was " + Sum.words(mark.sum().ruling()) + ".";
    }

    String letter(Mark mark) {
        StringBuilder text = new StringBuilder(homework.title() + "\n" + mark.name() + "\n\n");
        text.append(
                        mark.score().isPresent()
                                ? "Score: " + Mark.plain(mark.score().getAsDouble()) + " of "
                                        + Mark.plain(homework.maxScore())
                                : "Not marked yet: your teacher will look at this.")
                .append('\n');
        for (Sum.Step step : mark.score().isPresent() ? mark.sum().steps() : List.<Sum.Step>of()) {
            text.append(String.format(Locale.ROOT, "  %-32s %-16s %s", step.what(), step.points(), step.why())
                            .stripTrailing())
                    .append('\n');
        }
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
        return finding.verdict() == Verdict.JE
                ? finding.verdict().title() + ", which is not counted against you.\n"
                : points(finding)
                        + causes(
                                finding,
                                homework.disclosure(),
                                finding.diagnosis().wholeCounterexample());
    }

    /** For a student who can hand in again, and so is told no fix. Without {@code showsInputs} the points are all. */
    String meanwhile(Finding finding, boolean showsInputs) {
        if (finding.verdict() == Verdict.JE) {
            return of(finding);
        }
        return showsInputs
                ? points(finding)
                        + causes(
                                finding,
                                homework.disclosure(),
                                finding.diagnosis().wholeCounterexample(),
                                false)
                : points(finding).lines().findFirst().orElseThrow() + "\n"
                        + (finding.failsInPublic() ? finding.message() + "\n" : "") + Ration.USED_UP + "\n";
    }

    /** For the teacher, who sees everything, whatever the students are shown. */
    String account(Finding finding) {
        String whole = finding.diagnosis().wholeCounterexample();
        return points(finding)
                + causes(
                        finding,
                        Homework.Disclosure.CASES,
                        whole.length() > LONGEST_IN_REPORT ? "It is in full in the feedback." : whole)
                + finding.diagnosis().judgeWords().stream()
                        .map(line -> line + "\n")
                        .collect(joining());
    }

    private String points(Finding finding) {
        Merit merit = homework.merit();
        double percent = merit.percent(finding);
        StringBuilder text =
                new StringBuilder(finding.verdict().title() + ", " + Mark.plain(percent) + " of 100 points\n");
        for (Finding.Part group : finding.groups()) {
            String points = group.maxScore().isNone() ? "" : Mark.plain(merit.points(group)) + "/" + group.maxScore();
            text.append(String.format(
                                    Locale.ROOT,
                                    "  %-8s %-4s%-10s%s",
                                    group.name(),
                                    group.verdict(),
                                    points,
                                    count(group))
                            .stripTrailing())
                    .append('\n');
        }
        Diagnosis diagnosis = finding.diagnosis();
        if (!diagnosis.offences().isEmpty()) {
            text.append(diagnosis.offenceWords()).append('\n');
        } else if (percent > merit.ofGroups(finding)) {
            text.append(merit.nearMissWords(finding)).append('\n');
        }
        return text.toString();
    }

    private String count(Finding.Part group) {
        String passed = group.passed() + " of " + group.size() + " passed";
        if (group.size() == 0 || group.verdict() == Verdict.AC) {
            return group.size() == 0 ? "" : passed;
        }
        if (homework.merit().credit() == Merit.Credit.GROUPS) {
            return "stopped at case " + (group.passed() + 1) + " of " + group.size();
        }
        return passed
                + (group.maxScore().isNone()
                        ? ""
                        : group.byConstant() == group.size()
                                ? "; a constant answer passes them all, so only all of them earn"
                                : "; points start above " + group.byConstant() + ", which a constant answer passes");
    }

    private static String causes(Finding finding, Homework.Disclosure disclosure, String wholeCounterexample) {
        return causes(finding, disclosure, wholeCounterexample, true);
    }

    /** {@code teaches} adds the fix, and the editorial's words on the mistake. */
    private static String causes(
            Finding finding, Homework.Disclosure disclosure, String wholeCounterexample, boolean teaches) {
        Fix fix = teaches ? finding.diagnosis().fix() : null;
        List<String> lines = new ArrayList<>();
        boolean explains = disclosure != Homework.Disclosure.VERDICTS;
        boolean shown = finding.failsInPublic() || disclosure == Homework.Disclosure.CASES;
        if (shown && finding.verdict() != Verdict.AC) {
            lines.add((finding.groups().isEmpty() ? "" : "First failure: ") + finding.message());
        }
        if (finding.showsCounterexampleAt(HandInRules.Level.of(disclosure))) {
            lines.add("Smallest failure found: " + finding.counterexample());
            lines.add(wholeCounterexample.indent(2));
        }
        // Whatever code throws or prints on a hidden case could be that case.
        lines.add(shown ? finding.details().indent(2) : "");
        Mistake mistake = finding.diagnosis().mistake();
        if (mistake != null && explains) {
            lines.add((teaches ? mistake : new Mistake(mistake.name(), "")).words());
        }
        if (fix != null) {
            lines.add(fix.hint());
            lines.add(explains ? fix.change().indent(2) : "");
        }
        lines.addAll(shown || finding.verdict() == Verdict.AC ? finding.notes() : List.of());
        return lines.stream()
                .filter(line -> !line.isEmpty())
                .map(line -> line.stripTrailing() + "\n")
                .collect(joining());
    }

    /** A file for each student who handed something in, named and shaped so that the LMS takes it back. */
    byte[] zip(Lms lms, List<Mark> marks) {
        Map<String, byte[]> files = new TreeMap<>();
        for (Mark mark : marks) {
            mark.claim()
                    .filter(claim -> !claim.id().equals(claim.path()))
                    .ifPresent(claim -> files.putIfAbsent(

                            // Work that came without the LMS's naming cannot go back through it.
                            harmless(claim.prefix().isEmpty() ? claim.id() + "/feedback.txt" : lms.feedbackPath(claim)),
                            shapedAs(claim.prefix().isEmpty() ? "" : lms.feedbackShownAs(claim), letter(mark))));
        }
        return Zip.of(files, Set.of());
    }

    /** A student's name becomes part of a path that someone will unpack. */
    private static String harmless(String path) {
        return path.replaceAll("[\\p{Cc}\\\\]|(?<=^|/)\\.*(?=/)(?<=^|\\.)", "_");
    }

    private static byte[] shapedAs(String name, String letter) {
        if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
            return Zip.of(Map.of("feedback.txt", letter.getBytes(UTF_8)), Set.of());
        }
        String comment = LanguageId.ofFileName(name)
                .map(language -> language.syntax().lineComment() + " ")
                .orElse("");
        return letter.lines()
                .map(line -> (comment + line).stripTrailing())
                .collect(joining("\n", "", "\n"))
                .getBytes(UTF_8);
    }
}
