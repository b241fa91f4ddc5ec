package judge.marking.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import judge.engine.diagnosis.Fix;
import judge.engine.files.Zip;
import judge.engine.model.LanguageId;
import judge.engine.model.Notation;
import judge.engine.model.Verdict;
import judge.engine.problem.Mistake;
import judge.engine.problem.Problem;
import judge.marking.findings.Diagnosis;
import judge.marking.findings.FeedbackLevel;
import judge.marking.findings.Finding;
import judge.marking.lms.Lms;
import judge.marking.marks.Breakdown;
import judge.marking.marks.InputAllowance;
import judge.marking.marks.Mark;
import judge.marking.settings.AssignmentSettings;
import judge.marking.settings.CreditRules;

/** What a student is told. */
public record Feedback(AssignmentSettings settings) {
    private static final int LONGEST_IN_REPORT = 5000;

    /** One line, for the gradebook. It starts with fixed words, so that no spreadsheet takes it for a formula. */
    String summary(Mark mark) {
        return "Score: " + Notation.score(mark.score().orElseThrow()) + "/" + Notation.score(settings.maxScore()) + ". "
                + settings.problems().stream()
                        .map(problem -> problem.slug() + ": "
                                + mark.answer(problem.slug())
                                        .map(answer -> answer.finding().title() + ", "
                                                + Notation.score(mark.percent(problem.slug())) + "%")
                                        .orElse(
                                                mark.percent(problem.slug()) > 0
                                                        ? Notation.score(mark.percent(problem.slug())) + "%"
                                                        : "no file"))
                        .collect(joining("; ", "", "."))
                + Stream.concat(
                                mark.said(Mark.Reason.LATE_PENALTY).stream(),
                                Stream.of(adjustment(mark), mark.comment()))
                        .map(text -> text.isEmpty() ? "" : " " + text)
                        .collect(joining());
    }

    private static String adjustment(Mark mark) {
        return mark.breakdown().ruling().adjust() == 0
                ? ""
                : "The total was " + Breakdown.words(mark.breakdown().ruling()) + ".";
    }

    String letter(Mark mark) {
        StringBuilder text = new StringBuilder(settings.title() + "\n" + mark.name() + "\n\n");
        text.append(
                        mark.score().isPresent()
                                ? "Score: " + Notation.score(mark.score().getAsDouble()) + " of "
                                        + Notation.score(settings.maxScore())
                                : "Not marked yet: your teacher will look at this.")
                .append('\n');
        for (Breakdown.Step step : mark.score().isPresent() ? mark.breakdown().steps() : List.<Breakdown.Step>of()) {
            text.append(String.format(Locale.ROOT, "  %-32s %-16s %s", step.what(), step.points(), step.why())
                            .stripTrailing())
                    .append('\n');
        }
        List<String> held = mark.score().isPresent() ? List.<String>of() : mark.said(Mark.Reason.WORK);
        Stream.of(held, mark.notes(), List.of(mark.comment()))
                .flatMap(List::stream)
                .filter(line -> !line.isEmpty())
                .forEach(line -> text.append(line).append('\n'));
        for (Problem problem : settings.problems()) {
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
        if (finding.verdict() == Verdict.JE) {
            return finding.title() + ", which is not counted against you.\n";
        }
        return points(finding)
                + causes(finding, settings.feedback(), finding.diagnosis().wholeCounterexample(), true);
    }

    /** For a student who can hand in again, and so is told no fix. Without {@code showsInputs} the points are all. */
    public String meanwhile(Finding finding, boolean showsInputs) {
        if (finding.verdict() == Verdict.JE) {
            return of(finding);
        }
        if (showsInputs) {
            return points(finding)
                    + causes(finding, settings.feedback(), finding.diagnosis().wholeCounterexample(), false);
        }
        String message = finding.failsInPublic() ? finding.message() + "\n" : "";
        return points(finding).lines().findFirst().orElseThrow() + "\n" + message + InputAllowance.USED_UP + "\n";
    }

    /** For the teacher, who sees everything, whatever the students are shown. */
    String account(Finding finding) {
        String whole = finding.diagnosis().wholeCounterexample();
        String input = whole.length() > LONGEST_IN_REPORT ? "It is in full in the feedback." : whole;
        String forJudges = finding.diagnosis().judgeWords().stream()
                .map(line -> line + "\n")
                .collect(joining());
        return points(finding) + causes(finding, FeedbackLevel.CASES, input, true) + forJudges;
    }

    private String points(Finding finding) {
        CreditRules creditRules = settings.creditRules();
        double percent = creditRules.percent(finding);
        StringBuilder text = new StringBuilder(finding.title() + ", " + Notation.score(percent) + " of 100 points\n");
        for (Finding.GroupScore group : finding.groups()) {
            String points =
                    group.maxScore().isNone() ? "" : Notation.score(creditRules.points(group)) + "/" + group.maxScore();
            String row = String.format(
                    Locale.ROOT, "  %-8s %-4s%-10s%s", group.name(), group.verdict(), points, count(group));
            text.append(row.stripTrailing()).append('\n');
        }
        Diagnosis diagnosis = finding.diagnosis();
        if (!diagnosis.offences().isEmpty()) {
            text.append(diagnosis.offenceWords()).append('\n');
        } else if (percent > creditRules.ofGroups(finding)) {
            text.append(creditRules.nearMissWords(finding)).append('\n');
        }
        return text.toString();
    }

    private String count(Finding.GroupScore group) {
        String passed = group.passed() + " of " + group.size() + " passed";
        if (group.size() == 0 || group.verdict() == Verdict.AC) {
            return group.size() == 0 ? "" : passed;
        }
        if (settings.creditRules().credit() == CreditRules.Credit.GROUPS) {
            return "stopped at case " + (group.passed() + 1) + " of " + group.size();
        }
        return passed
                + (group.maxScore().isNone()
                        ? ""
                        : group.byConstant() == group.size()
                                ? "; a constant answer passes them all, so only all of them earn"
                                : "; points start above " + group.byConstant() + ", which a constant answer passes");
    }

    /** {@code teaches} adds the fix, and the editorial's words on the mistake. */
    private static String causes(Finding finding, FeedbackLevel feedback, String wholeCounterexample, boolean teaches) {
        Fix fix = teaches ? finding.diagnosis().fix() : null;
        List<String> lines = new ArrayList<>();
        boolean explains = feedback != FeedbackLevel.VERDICTS;
        boolean shown = finding.failsInPublic() || feedback == FeedbackLevel.CASES;
        if (shown && finding.verdict() != Verdict.AC) {
            lines.add((finding.groups().isEmpty() ? "" : "First failure: ") + finding.message());
        }
        if (finding.showsCounterexampleAt(feedback)) {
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
            mark.attribution()
                    .filter(attribution -> !attribution.id().equals(attribution.path()))
                    .ifPresent(attribution -> files.putIfAbsent(

                            // Work that came without the LMS's naming cannot go back through it.
                            harmless(
                                    attribution.prefix().isEmpty()
                                            ? attribution.id() + "/feedback.txt"
                                            : lms.feedbackPath(attribution)),
                            shapedAs(
                                    attribution.prefix().isEmpty() ? "" : lms.feedbackShownAs(attribution),
                                    letter(mark))));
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
