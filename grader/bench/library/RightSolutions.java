import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import judge.engine.files.TextFiles;
import judge.engine.judging.Judgement;
import judge.engine.language.SourceFiles;
import judge.engine.model.Verdict;
import judge.engine.problem.CaseFiles;

/** Judges another collection's solutions, and reports each that is refused. */
record RightSolutions(Sample sample) {
    void judge(Path clone, String extension) throws IOException, InterruptedException {
        Map<String, Path> files;
        try (Stream<Path> all = Files.walk(clone)) {
            files = all.filter(file -> file.toString().endsWith("." + extension))
                    .sorted()
                    .collect(Collectors.toMap(
                            file -> TextFiles.name(file)
                                    .replaceFirst("\\.\\w+$", "")
                                    .replaceFirst("^(?=\\d{4}-)0*(\\d+)-.*", "$1"),
                            file -> file,
                            (first, second) -> first));
        }
        sample.withEachFull(problem -> Optional.ofNullable(
                        files.getOrDefault(Sample.number(problem), files.get(problem.slug())))
                .ifPresent(file -> {
                    Judgement judgement = sample.judged(problem, SourceFiles.read(file), CaseFiles.load(problem));
                    if (judgement.verdict() == Verdict.AC) {
                        sample.count("AC");
                    } else {
                        sample.report(problem, judgement.verdict().name(), judgement.message());
                    }
                }));
    }
}
