package judge.engine.language.java;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.JavaFileObject;
import judge.engine.language.CompileError;
import judge.engine.language.Entry;
import judge.engine.language.Language;
import judge.engine.model.Signature;
import judge.engine.model.Source;
import judge.engine.model.Value;

/** The steps from Java sources to entries that a worker can load. */
record Compilation(Javac javac, Purpose purpose) {
    /** What the classes are rewritten for. */
    enum Purpose {
        JUDGING,
        JUDGING_WITHOUT_ALLOWLIST,
        COUNTING_STEPS
    }

    List<Entry> submission(Language.CompileRequest request) throws CompileError, IOException {
        List<JavaFile> files = new ArrayList<>();
        for (Source.Part part : request.source().parts()) {
            files.add(new JavaFile(javac, request.source(), part, false));
        }
        while (true) {
            List<Javac.Unit> units = new ArrayList<>();
            for (JavaFile file : files) {
                units.add(file.unit(JavaRunner.FILE_NAME));
            }
            Javac.Job job =
                    javac.job(withSupplied(units, files, request.problem().signature()));
            CompilationUnitTree unit = job.task.parse().iterator().next();
            job.task.analyze();
            if (job.errors.isEmpty()) {
                List<EntryFinder.Found> found = new EntryFinder(job.task, unit, request).find();
                job.task.generate();
                if (job.errors.isEmpty()) {
                    return entries(job, found, request);
                }
            }
            boolean dropped = false;
            for (int i = 0; i < files.size(); i++) {
                dropped |= files.get(i).dropFailedImports(job.errorsIn(units.get(i)));
            }
            if (!dropped) {
                JavaFileObject faulty = job.errors.get(0).getSource();
                throw files.get(Math.max(0, units.indexOf(faulty))).error(job.errorsIn(faulty));
            }
        }
    }

    private static List<Javac.Unit> withSupplied(
            List<Javac.Unit> units, Collection<JavaFile> files, Signature signature) {
        List<Javac.Unit> all = new ArrayList<>(units);
        Set<String> taken = new HashSet<>();
        for (JavaFile file : files) {
            taken.addAll(file.declared());
        }
        for (JavaFile file : files) {
            all.addAll(file.supplied(taken, signature));
        }
        return all;
    }

    private List<Entry> entries(Javac.Job job, List<EntryFinder.Found> found, Language.CompileRequest request)
            throws CompileError {
        Map<String, byte[]> rewritten =
                Rewriter.rewrite(job.classes, false, purpose != Purpose.JUDGING_WITHOUT_ALLOWLIST);
        if (purpose == Purpose.COUNTING_STEPS) {
            rewritten.replaceAll((name, bytes) -> StepCounter.addTo(bytes));
        }
        Value classes = classFiles(rewritten);
        String mode = purpose == Purpose.COUNTING_STEPS ? "count" : "method";
        List<Entry> entries = new ArrayList<>();
        for (EntryFinder.Found method : found) {
            Value description = Value.list(
                    method.wholeProgram() ? "program" : mode,
                    classes,
                    method.className(),
                    method.method(),
                    method.parameterTypes(),
                    request.problem().signature().changedParameter(),
                    request.problem().signature().calling().name());
            entries.add(new Entry(method.wholeProgram(), description, method.candidates()));
        }
        return entries;
    }

    /** A problem's own files, compiled together so that they can use each other. */
    List<Entry> kit(List<Source> sources, Signature signature) throws CompileError, IOException {
        Map<Javac.Unit, JavaFile> files = new LinkedHashMap<>();
        for (Source source : sources) {
            try {
                JavaFile file = new JavaFile(javac, source, source.parts().get(0), true);
                files.put(
                        file.unit("Kit" + files.size() + "-" + source.fileName().replaceAll("[^\\w.]", "_")), file);
            } catch (CompileError e) {
                throw new CompileError(source.fileName() + ": " + e.headline(), e.details());
            }
        }
        List<Javac.Unit> units = new ArrayList<>(files.keySet());
        Javac.Job job = javac.job(withSupplied(units, files.values(), signature));
        if (!job.task.call()) {
            JavaFileObject faulty = job.errors.get(0).getSource();
            int index = Math.max(0, units.indexOf(faulty));
            CompileError error = requireNonNull(files.get(units.get(index))).error(job.errorsIn(faulty));
            throw new CompileError(sources.get(index).fileName() + ": " + error.headline(), error.details());
        }
        return List.of(
                new Entry(false, Value.list("kit", classFiles(Rewriter.rewrite(job.classes, true, true))), List.of()));
    }

    static List<byte[]> classesOf(Entry entry) {
        return entry.description().at(1).items().stream()
                .map(file -> file.at(1).asText().getBytes(StandardCharsets.ISO_8859_1))
                .toList();
    }

    private static Value classFiles(Map<String, byte[]> classes) {
        List<Value> files = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : classes.entrySet()) {
            files.add(Value.list(file.getKey(), new String(file.getValue(), StandardCharsets.ISO_8859_1)));
        }
        return new Value.Seq(files);
    }
}
