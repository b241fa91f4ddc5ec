package judge.marking;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.files.Archive;
import judge.engine.files.CsvTable;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judge;
import judge.engine.model.Case;
import judge.engine.model.JudgeFault;
import judge.engine.model.Refusal;
import judge.engine.model.Source;
import judge.engine.problem.Problem;
import judge.marking.findings.Finding;
import judge.marking.findings.InspectionOptions;
import judge.marking.games.Claim;
import judge.marking.games.GameFolder;
import judge.marking.games.GameLot;
import judge.marking.games.Player;
import judge.marking.games.Seat;
import judge.marking.games.Seating;
import judge.marking.games.Ticket;
import judge.marking.judging.AssignmentJudge;
import judge.marking.judging.LocalFileJudge;
import judge.marking.lms.Download;
import judge.marking.lms.Gradebook;
import judge.marking.lms.Lms;
import judge.marking.lms.RowIds;
import judge.marking.marks.ClassWarnings;
import judge.marking.marks.GradebookJoin;
import judge.marking.marks.Grading;
import judge.marking.marks.Mark;
import judge.marking.marks.MarkingTool;
import judge.marking.marks.Overrides;
import judge.marking.report.ClassReport;
import judge.marking.report.GradebookFiller;
import judge.marking.report.Outputs;
import judge.marking.settings.AssignmentSettings;
import judge.marking.similarity.ComparedSources;
import judge.marking.work.Attribution;
import judge.marking.work.Work;
import org.jspecify.annotations.Nullable;

/**
 * Marks a class, from the LMS's download to the files that go back to it.
 *
 * @param fileJudge where the files are judged; asked for only once the request is known to be good
 */
public record GradeClass(Judge judge, Supplier<AssignmentJudge.FileJudge> fileJudge) {
    /**
     * The files that are read and never changed.
     *
     * @param overrides null for the one in the output folder
     * @param groups who is in which group, where the gradebook does not say
     * @param earlier other years' downloads, to compare the code with
     */
    public record Inputs(
            Path submissions,
            @Nullable Path gradebook,
            @Nullable Path overrides,
            @Nullable Path assignment,
            @Nullable Path groups,
            List<Path> earlier) {}

    /**
     * What to mark.
     *
     * @param layout the LMS; empty to have it detected
     * @param column the gradebook's column; empty where only one could be meant
     * @param points that column's maximum, where the gradebook states none
     * @param replace whether marks in the gradebook that the judge did not write are overwritten
     */
    public record Request(
            AssignmentSettings settings,
            Inputs inputs,
            Path out,
            String layout,
            String column,
            @Nullable Double points,
            boolean replace) {}

    public interface Listener {
        default void sorted(Download download) {}

        default void columnChosen(String title, double maximum) {}

        /** Of the students' own games that were not here yet. */
        default void drawn(int done, int total) {}

        default void marked(int done, int total) {}

        /** If so, the marks may be missing verdicts, and nothing is written. */
        default boolean isInterrupted() {
            return false;
        }
    }

    /**
     * A marked class.
     *
     * @param judged how many files were judged in this run, and not remembered from an earlier one
     * @param advice what to do with the outputs; may be empty
     * @param page the report as this run wrote it, which is under another name if the old one was held open
     */
    public record Graded(ClassReport report, int judged, String advice, Path page) {}

    /** Which files to upload. It must never name one that still has the old marks. */
    private static String advice(@Nullable Gradebook gradebook, Lms lms, Outputs.Written written) {
        String advice = gradebook == null
                ? ""
                : gradebook.isFrom(lms) ? lms.advice() : "gradebook.csv is your sheet with the marks filled in.";
        for (Map.Entry<String, String> held : written.standIns().entrySet()) {
            advice = advice.replace(held.getKey(), held.getValue());
        }
        return advice;
    }

    public Graded grade(Request request, Listener listener) {
        double points = Objects.requireNonNullElse(request.points(), GradebookFiller.USUAL_POINTS);
        if (!(points > 0 && points < 1e9)) {
            throw new Refusal("--points must be a number above 0.");
        }
        AssignmentSettings settings = request.settings();
        Inputs inputs = request.inputs();
        GameFolder games = new GameFolder(
                Objects.requireNonNullElse(inputs.assignment(), request.out().resolve("assignment")), settings);
        Gradebook gradebook = gradebook(request);
        Map<String, Source> earlier = ComparedSources.earlierFiles(inputs.earlier());
        Path overridesFile =
                Objects.requireNonNullElse(inputs.overrides(), request.out().resolve("overrides.csv"));
        Overrides overrides = inputs.overrides() != null || Files.exists(overridesFile)
                ? Overrides.read(overridesFile, settings)
                : Overrides.NONE;
        try (Archive archive = Archive.open(inputs.submissions())) {
            protect(inputs, request.out());
            Download download = sort(archive, request, gradebook);
            TextFiles.createPrivateFolder(request.out());
            if (!Files.exists(overridesFile)) {
                TextFiles.write(overridesFile, Overrides.HEADER);
            }
            listener.sorted(download);
            if (gradebook != null && !gradebook.students().isEmpty()) {
                listener.columnChosen(
                        gradebook.columnTitle(),
                        gradebook.maximum(gradebook.students().get(0)).orElse(points));
            }
            try (AssignmentJudge assignmentJudge =
                    new AssignmentJudge(judge, settings, request.out().resolve(".judged"), fileJudge.get())) {
                Grading grading = new Grading(settings, assignmentJudge, overrides, MarkingTool.FILES);
                List<Mark> marks = markAll(grading, download, gradebook, games, assignmentJudge.width(), listener);
                if (listener.isInterrupted()) {
                    throw new JudgeFault("Grading was interrupted");
                }
                Outputs.requireNoMarkLost(request.out(), marks, assignmentJudge.faults());
                List<String> warnings = new ArrayList<>(new ClassWarnings(settings, MarkingTool.FILES)
                        .of(gradebook, request.points() != null, overrides, marks));
                settings.problems()
                        .forEach(problem ->
                                problem.listing().caution(problem.slug()).ifPresent(warnings::add));
                warnings.addAll(GameLot.repeats(games.games()));
                assignmentJudge.unseeded().forEach(problem -> warnings.add(ClassWarnings.unseeded(problem)));
                Outputs.Written written = Outputs.write(
                        request.out(),
                        new ClassReport(settings, download.lms().name(), marks, warnings, List.of(), earlier),
                        download.lms(),
                        Optional.ofNullable(gradebook)
                                .map(book -> new GradebookFiller(book, points, request.replace(), MarkingTool.FILES)));
                return new Graded(
                        written.report(),
                        assignmentJudge.judgedCount(),
                        advice(gradebook, download.lms(), written),
                        request.out().resolve(written.standIns().getOrDefault("report.html", "report.html")));
            }
        }
    }

    private List<Mark> markAll(
            Grading grading,
            Download download,
            @Nullable Gradebook gradebook,
            GameFolder games,
            int threads,
            Listener listener) {
        GradebookJoin join =
                gradebook == null ? null : new GradebookJoin(gradebook, download.lms(), download.attributions());
        IntConsumer progress = done -> listener.marked(done, download.work().size());
        if (games.lots().isEmpty()) {
            return grading.markAll(download.work(), work -> grading.findings(), join, threads, progress);
        }
        Map<Player, Player> told = games.told();
        Set<String> keys = told.keySet().stream().map(Player::key).collect(Collectors.toSet());
        Function<Gradebook.Student, String> idOf =
                gradebook == null ? Gradebook.Student::id : new RowIds(gradebook, keys)::of;
        Seating seating = new Seating(
                download.work().stream()
                        .map(work -> Claim.of(
                                work.attribution(),
                                join == null ? List.of() : join.rowsOf(work.attribution()),
                                idOf,
                                Ticket.in(games.lots(), work.attempts())))
                        .toList(),
                told);
        Function<Map<Attribution, Seat>, List<Mark>> marking = seats -> {
            games.complete(judge, seats.values(), listener::drawn);
            return grading.markAll(
                    download.work(),
                    work -> games.findingsFor(requireNonNull(seats.get(work.attribution())), grading.findings()),
                    join,
                    threads,
                    progress);
        };
        Map<Attribution, Seat> seats = seating.seats(false);
        List<Mark> marks = marking.apply(seats);
        return marks.stream().anyMatch(mark -> Seating.proves(mark, seats, grading.settings()))
                ? marking.apply(seating.seats(true))
                : marks;
    }

    private static @Nullable Gradebook gradebook(Request request) {
        Inputs inputs = request.inputs();
        if (inputs.gradebook() == null) {
            if (inputs.groups() != null || request.replace()) {
                throw new Refusal("--groups and --replace are about the gradebook. Name it with --gradebook.");
            }
            return null;
        }
        Gradebook gradebook = Gradebook.of(
                CsvTable.read(inputs.gradebook()), inputs.gradebook().toString(), request.column());
        if (inputs.groups() != null) {
            gradebook.readGroups(CsvTable.read(inputs.groups()), inputs.groups().toString());
        }
        return gradebook;
    }

    /**
     * One student's files alone, as an autograder gets them. Findings are kept in {@code scratch}.
     *
     * @param senders the student, or a group's members, where the autograder is told them
     */
    public Mark gradeOne(
            AssignmentSettings settings,
            Path assignmentFile,
            Path files,
            List<Gradebook.Student> senders,
            Path scratch) {
        GameFolder games = new GameFolder(assignmentFile, settings);
        try (Archive archive = Archive.open(files);
                AssignmentJudge assignmentJudge = new AssignmentJudge(judge, settings, scratch, fileJudge.get())) {
            Attribution nobody = Attribution.of("", "", "", "").orElseThrow();
            List<Work.Attempt> attempts =
                    games.lots().isEmpty() ? List.of() : List.of(Work.Attempt.of(Optional.empty(), archive.files()));
            Claim claim = Claim.of(nobody, senders, Gradebook.Student::id, Ticket.in(games.lots(), attempts));
            Seat seat = requireNonNull(
                    new Seating(List.of(claim), games.told()).seats(false).get(nobody));
            games.complete(judge, List.of(seat), (done, total) -> {});
            return new Grading(settings, games.findingsFor(seat, assignmentJudge), Overrides.NONE, MarkingTool.FILES)
                    .markOne(archive.files());
        }
    }

    /** One file of a class that is being marked on another machine. */
    public static Finding judgeFile(
            Judge judge, Problem problem, Source source, List<Case> cases, InspectionOptions options) {
        try (LocalFileJudge here = new LocalFileJudge(judge)) {
            return here.judge(problem, source, cases, options);
        }
    }

    private static Download sort(Archive archive, Request request, @Nullable Gradebook gradebook) {
        Path submissions = request.inputs().submissions();
        Set<String> ids = gradebook == null
                ? Set.of()
                : gradebook.students().stream()
                        .map(student -> student.id().toLowerCase(Locale.ROOT))
                        .collect(Collectors.toSet());
        String origin = TextFiles.name(submissions.toAbsolutePath().normalize());
        Download download = Download.sort(
                archive, origin, request.layout(), ids, request.settings().problems());
        if (download.work().isEmpty()) {
            throw new Refusal(submissions + " holds no student's files. Check that it is the download of submissions.");
        }
        return download;
    }

    private static void protect(Inputs inputs, Path out) {
        if (real(out).startsWith(real(inputs.submissions()))) {
            throw new Refusal("--out lies inside the submissions, which are never changed. Choose another folder.");
        }
        for (Path input : Stream.of(
                        inputs.submissions(),
                        inputs.gradebook(),
                        inputs.overrides(),
                        inputs.assignment(),
                        inputs.groups())
                .filter(Objects::nonNull)
                .toList()) {
            if (Outputs.NAMES.stream().anyMatch(name -> real(out.resolve(name)).equals(real(input)))) {
                throw new Refusal(
                        "An output in " + out + " would replace " + input + ". Choose another folder for --out.");
            }
        }
    }

    /** A path through any links, whether or not its end exists yet. */
    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            Path whole = path.toAbsolutePath().normalize();
            return whole.getParent() == null ? whole : real(whole.getParent()).resolve(TextFiles.name(whole));
        }
    }
}
