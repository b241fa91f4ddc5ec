package judge.marking.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import judge.engine.files.JsonText;
import judge.engine.files.TextFiles;
import judge.engine.model.Lists;
import judge.engine.model.Notation;
import judge.engine.model.Refusal;
import judge.engine.model.text.Digests;
import judge.marking.lms.Gradebook;
import judge.marking.lms.Lms;
import judge.marking.marks.Mark;
import org.jspecify.annotations.Nullable;

/** Everything that {@code grade} writes. All is made before any is written, and each file is replaced in one step. */
public final class Outputs {
    public static final List<String> NAMES = Stream.of(MarkFiles.TABLES, MarkFiles.REPORTS, List.of(PreviousRun.NAME))
            .flatMap(List::stream)
            .toList();

    /** Before the name of a file that is written beside one that Excel holds open. */
    private static final String STAND_IN = "new-";

    private Outputs() {}

    /**
     * What a run has written.
     *
     * @param report with all that the last run and the gradebook have added to it
     * @param standIns for each file that was held open, the name that its new content has
     */
    public record Written(ClassReport report, Map<String, String> standIns) {}

    public static Written write(Path folder, ClassReport draft, Lms lms, Optional<GradebookFiller> filler) {
        PreviousRun previous = PreviousRun.read(folder);
        Map<String, PreviousRun.Student> before = previous.byId();
        MarkChanges sinceLastRun = new MarkChanges(before);
        Map<String, List<Double>> written = new TreeMap<>();
        previous.written().forEach((cell, marks) -> written.put(cell, new ArrayList<>(marks)));
        List<Mark> marks = draft.marks().stream()
                .map(sinceLastRun::withStaleOverrides)
                .map(mark -> filler.map(into -> into.enter(draft.settings(), mark, written, before.get(mark.id())))
                        .orElse(mark))
                .toList();
        Map<String, byte[]> files = new LinkedHashMap<>();
        Optional<Gradebook> gradebook = filler.map(GradebookFiller::gradebook);
        new MarkFiles(new ClassReport(draft.settings(), draft.layout(), marks, List.of()), lms, gradebook)
                .addTo(files, MarkFiles.TABLES);
        List<String> warnings = new ArrayList<>(draft.warnings());
        Map<String, String> digests = new TreeMap<>(previous.files());
        files.forEach((name, bytes) -> {
            setAsideIfEdited(folder.resolve(name), digests.put(name, Digests.of(bytes)), bytes)
                    .ifPresent(warnings::add);
        });
        MarkFiles.GRADEBOOKS.stream()
                .filter(name -> !files.containsKey(name) && Files.exists(folder.resolve(name)))
                .forEach(name -> warnings.add(name + " is from an earlier run, and was not brought up to date."));
        removeStandIns(folder, digests);
        Map<String, String> standIns = new HashMap<>();
        for (String name : Lists.joined(files.keySet(), MarkFiles.REPORTS)) {
            if (TextFiles.isHeld(folder.resolve(name))) {
                standIns.put(name, TextFiles.name(freeBeside(folder.resolve(name), STAND_IN)));
                digests.compute(name, (unused, next) -> previous.files().get(name));
                warnings.add(name + " is open in another program, so it still has the old marks. The new ones are in "
                        + standIns.get(name) + ". Close it and grade again to replace it.");
            }
        }
        ClassReport report = new ClassReport(
                draft.settings(), draft.layout(), marks, warnings, sinceLastRun.changes(marks), draft.earlier());
        new MarkFiles(report, lms, gradebook).addTo(files, MarkFiles.REPORTS);
        standIns.forEach((name, standIn) -> {
            files.put(standIn, requireNonNull(files.remove(name)));
            digests.put(standIn, Digests.of(requireNonNull(files.get(standIn))));
        });
        files.put(
                PreviousRun.NAME,
                JsonText.of(new PreviousRun(PreviousRun.FORMAT_VERSION, sinceLastRun.entries(marks), written, digests))
                        .getBytes(UTF_8));
        files.forEach((name, bytes) -> TextFiles.write(folder.resolve(name), bytes));
        return new Written(report, standIns);
    }

    /** Those of the last run would be taken for the newest marks. One that was edited stays. */
    private static void removeStandIns(Path folder, Map<String, String> digests) {
        for (Path file : TextFiles.list(folder)) {
            String name = TextFiles.name(file);
            try {
                if (name.startsWith(STAND_IN)
                        && digests.containsKey(name)
                        && Digests.of(Files.readAllBytes(file)).equals(digests.get(name))) {
                    Files.delete(file);
                    digests.remove(name);
                }
            } catch (IOException heldToo) {
                // The next run tries again.
            }
        }
    }

    private static Path freeBeside(Path file, String prefix) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> file.resolveSibling(prefix + number + "-" + TextFiles.name(file)))
                .filter(free -> !Files.exists(free))
                .findFirst()
                .orElseThrow();
    }

    /** A teacher may well type marks straight into a table that is about to be replaced. Returns the warning. */
    private static Optional<String> setAsideIfEdited(Path file, @Nullable String digestAsWritten, byte[] next) {
        byte[] found;
        try {
            found = Files.readAllBytes(file);
        } catch (IOException absent) {
            return Optional.empty();
        }
        if (digestAsWritten == null || Digests.of(found).equals(digestAsWritten) || Arrays.equals(found, next)) {
            return Optional.empty();
        }
        Path copy = freeBeside(file, "edited-");
        TextFiles.write(copy, found);
        return Optional.of(TextFiles.name(file) + " had been edited, and is kept as " + TextFiles.name(copy)
                + ". Those edits are not in the new marks: put them in overrides.csv.");
    }

    /** Refuses a run that could judge less than the last one into this folder, as it would take marks away. */
    public static void requireNoMarkLost(Path folder, List<Mark> marks, Set<String> faults) {
        Map<String, PreviousRun.Student> before = PreviousRun.read(folder).byId();
        List<String> losing = marks.stream()
                .filter(mark -> mark.score().isEmpty() && mark.isUnjudged())
                .filter(mark -> hadOne(before.get(mark.id()), mark))
                .map(Mark::id)
                .toList();
        if (!losing.isEmpty()) {
            throw new Refusal(Notation.count(losing.size(), "student") + " ("
                    + String.join(", ", losing.subList(0, Math.min(5, losing.size())))
                    + ") would lose the mark of the last run, as their work cannot be judged now: "
                    + faults.stream()
                            .sorted()
                            .limit(3)
                            .map(fault -> fault.replaceFirst("\\.$", ""))
                            .collect(joining("; "))
                    + ". Nothing was changed. Put that right, or set their scores in overrides.csv.");
        }
    }

    /** A folder may be used again for other problems. */
    private static boolean hadOne(PreviousRun.@Nullable Student before, Mark mark) {
        return before != null
                && before.score() != null
                && before.problems().stream()
                        .anyMatch(answer ->
                                mark.breakdown().line(answer.problem()).isPresent());
    }
}
