package judge.language.java;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.tools.JavaFileObject;
import judge.language.CompileError;
import judge.language.Entry;
import judge.language.Language;
import judge.model.Source;
import judge.model.Value;

/** The steps from Java sources to entries that a worker can load. */
final class Compilation {
    private final Javac javac;
    private final Purpose purpose;

    /** What the classes are rewritten for. */
    enum Purpose {
        JUDGING,
        JUDGING_WITHOUT_ALLOWLIST,
        COUNTING_STEPS
    }

    Compilation(Javac javac, Purpose purpose) {
        this.javac = javac;
        this.purpose = purpose;
    }

    List<Entry> submission(Language.Assignment assignment) throws CompileError, IOException {
        JavaFile file = new JavaFile(javac, assignment.source(), false);
        while (true) {
            List<Javac.Unit> units = new ArrayList<>(List.of(file.unit(JavaRunner.FILE_NAME)));
            units.addAll(file.supplied(new HashSet<>()));
            Javac.Job job = javac.job(units);
            CompilationUnitTree unit = job.task.parse().iterator().next();
            job.task.analyze();
            if (job.errors.isEmpty()) {
                return entries(job, file, new EntryFinder(job.task, unit, assignment).find(), assignment);
            }
            if (!file.dropFailedImports(job.errors)) {
                throw file.error(job.errors);
            }
        }
    }

    private List<Entry> entries(
            Javac.Job job, JavaFile file, List<EntryFinder.Found> found, Language.Assignment assignment)
            throws CompileError, IOException {
        job.task.generate();
        if (!job.errors.isEmpty()) {
            throw file.error(job.errors);
        }
        Map<String, byte[]> rewritten =
                Rewriter.rewrite(job.classes, false, purpose != Purpose.JUDGING_WITHOUT_ALLOWLIST);
        if (purpose == Purpose.COUNTING_STEPS) {
            rewritten.replaceAll((name, bytes) -> StepCounter.addTo(bytes));
        }
        Value classes = classFiles(rewritten);
        String mode = purpose == Purpose.COUNTING_STEPS ? "count" : "method";
        List<Entry> entries = new ArrayList<>();
        for (EntryFinder.Found method : found) {
            entries.add(new Entry(
                    method.wholeProgram(),
                    Value.list(
                            method.wholeProgram() ? "program" : mode,
                            classes,
                            method.className(),
                            method.method(),
                            method.parameterTypes(),
                            assignment.problem().signature().changedParameter()),
                    method.candidates()));
        }
        return entries;
    }

    /** A problem's own files, compiled together so that they can use each other. */
    List<Entry> kit(List<Source> sources) throws CompileError, IOException {
        Map<Javac.Unit, JavaFile> files = new LinkedHashMap<>();
        for (Source source : sources) {
            try {
                JavaFile file = new JavaFile(javac, source, true);
                files.put(
                        file.unit("Kit" + files.size() + "-" + source.fileName().replaceAll("[^\\w.]", "_")), file);
            } catch (CompileError e) {
                throw new CompileError(source.fileName() + ": " + e.headline(), e.details());
            }
        }
        List<Javac.Unit> units = new ArrayList<>(files.keySet());
        Set<String> taken = new HashSet<>();
        // Backwards, so that the classes which the reference declares are known before any is supplied.
        for (int i = files.size() - 1; i >= 0; i--) {
            units.addAll(requireNonNull(files.get(units.get(i))).supplied(taken));
        }
        Javac.Job job = javac.job(units);
        if (!job.task.call()) {
            JavaFileObject faulty = job.errors.get(0).getSource();
            int index = Math.max(0, units.subList(0, files.size()).indexOf(faulty));
            CompileError error = requireNonNull(files.get(units.get(index)))
                    .error(job.errors.stream()
                            .filter(one -> Objects.equals(one.getSource(), faulty))
                            .toList());
            throw new CompileError(sources.get(index).fileName() + ": " + error.headline(), error.details());
        }
        return List.of(
                new Entry(false, Value.list("kit", classFiles(Rewriter.rewrite(job.classes, true, true))), List.of()));
    }

    private static Value classFiles(Map<String, byte[]> classes) {
        List<Value> files = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : classes.entrySet()) {
            files.add(Value.list(file.getKey(), new String(file.getValue(), StandardCharsets.ISO_8859_1)));
        }
        return new Value.Seq(files);
    }
}
