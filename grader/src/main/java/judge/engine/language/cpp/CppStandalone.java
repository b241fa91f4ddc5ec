package judge.engine.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import judge.engine.language.CompileError;
import judge.engine.language.Standalone;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.model.JudgeFault;
import judge.engine.model.LanguageId;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/** C or C++ that is built as it is, with its own headers and without the judge's. */
final class CppStandalone {
    /** Checkers' libraries are large. */
    private static final int BUILD_SECONDS = 120;

    private CppStandalone() {}

    static Standalone of(Path folder, Sandbox sandbox, CCompiler compiler, PrecompiledHeaders headers)
            throws CompileError {
        Path program = folder.resolve(
                "judge-built-" + Folders.fingerprint(compiler.version().getBytes(UTF_8)));
        if (!Files.isExecutable(program)) {
            headers.cache().ensure(false);
            Path scratch = sandbox.folders().scratch();
            try {
                String built = scratch.resolve("built").toString();
                List<String> arguments = new ArrayList<>(
                        List.of("-O2", "-w", "-idirafter", headers.folder().toString(), "-o", built));
                List<String> sources = Standalone.sources(folder, LanguageId.CPP).stream()
                        .map(Path::toString)
                        .filter(file -> !LanguageId.isHeader(file))
                        .toList();
                arguments.addAll(
                        sources.stream().allMatch(file -> file.endsWith(".c"))
                                ? List.of("-std=gnu11", "-x", "c")
                                : List.of("-std=gnu++20"));
                arguments.addAll(sources);
                Sandbox.Finished finished =
                        compiler.run(arguments, List.of(folder, headers.folder()), scratch, BUILD_SECONDS);
                if (!finished.succeeded()) {
                    String printed = finished.measurement().printed().replace(folder + "/", "");
                    throw new CompileError("", printed.lines().limit(12).collect(joining("\n")));
                }
                Folders.publishProgram(program, Files.readAllBytes(scratch.resolve("built")));
            } catch (IOException e) {
                throw new JudgeFault("Cannot write " + program, e);
            } finally {
                sandbox.folders().discard(scratch);
            }
        }
        List<Path> readable = new ArrayList<>(compiler.libraries());
        readable.add(folder);
        return new Standalone(
                List.of(program.toString()), readable, CCompiler.programEnvironment(compiler.libraries()));
    }
}
