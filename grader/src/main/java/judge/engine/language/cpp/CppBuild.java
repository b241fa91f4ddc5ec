package judge.engine.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import judge.engine.language.CompileError;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.cfamily.Diagnostics;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.cfamily.SpareIncludes;
import judge.engine.language.forking.ForkingWorker;
import judge.engine.language.toolchain.Toolbox;
import judge.engine.model.Source;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Measurement;
import judge.engine.sandbox.Sandbox;

/** Compiles one source, trying again where the failure came from what the judge added or from what an editor left. */
final class CppBuild {
    private static final String WHOLE = PrecompiledHeaders.HEADER;

    /** Only saves a first try that would fail, or be slow. */
    private static final Pattern RARE = Pattern.compile("\\b(regex|chrono|thread|mutex|future|filesystem)\\b");

    private final CCompiler compiler;
    private final PrecompiledHeaders headers;
    private final Source source;
    private final Outline outline;
    private final Driver driver;
    private final Path executable;
    private final SpareIncludes code;
    private boolean wantsNewer;

    CppBuild(
            CCompiler compiler,
            PrecompiledHeaders headers,
            Source source,
            Outline outline,
            Driver driver,
            Path executable) {
        this.compiler = compiler;
        this.headers = headers;
        this.source = source;
        this.outline = outline;
        this.driver = driver;
        this.executable = executable;
        this.code = new SpareIncludes(source, outline);
    }

    /** After a failure. */
    boolean wantsNewerCompiler() {
        return wantsNewer;
    }

    void run() throws CompileError {
        Sandbox.Finished finished =
                compile(RARE.matcher(source.text()).find() ? WHOLE : PrecompiledHeaders.COMMON, false);
        if (finished.succeeded()) {
            return;
        }
        // Only the whole library can tell that a source is wrong. Running out of time is no matter of that.
        if (finished.measurement().stop() == Measurement.Stop.NONE) {
            finished = headers.cache().using(() -> compile(WHOLE, false));
        }
        while (!finished.succeeded() && code.dropMissing(new Diagnostics(finished))) {
            finished = compile(WHOLE, false);
        }
        if (finished.succeeded()) {
            return;
        }
        Diagnostics diagnostics = new Diagnostics(finished);
        // A main cannot move into a namespace, but a file with one usually has its own includes and needs no header.
        if (diagnostics.suggestsNameClash()) {
            finished = driver.hasCandidates() ? compile(WHOLE, true) : compile("harness.hpp", false);
            if (finished.succeeded()) {
                return;
            }
            // The clash was the judge's doing, so the user's own error is the one that is left without it.
            if (driver.hasCandidates() || !outline.includes().isEmpty()) {
                diagnostics = new Diagnostics(finished);
            }
        }
        refuseTwinClasses();
        wantsNewer = diagnostics.wantsNewerCompiler(source);
        throw code.missingLibrary().orElse(diagnostics.error(source, compiler));
    }

    private void refuseTwinClasses() throws CompileError {
        Map<String, Integer> lines = new HashMap<>();
        for (Outline.Type type : outline.types()) {
            Integer earlier = lines.put(type.name(), type.line());
            if (earlier != null) {
                throw CompileError.twoClasses(source, type.name(), earlier, type.line());
            }
        }
    }

    private Sandbox.Finished compile(String header, boolean ownNamespace) {
        Path file = Folders.write(
                executable.resolveSibling("main.cpp"),
                driver.text(code.text(), ownNamespace).getBytes(UTF_8));
        List<String> arguments = headers.flags();
        Collections.addAll(
                arguments,
                "-fno-access-control",
                "-include",
                headers.folder().resolve(header).toString(),
                // First, so that its constructor is, where priorities do not order them.
                headers.folder().resolve(ForkingWorker.OBJECT).toString(),
                headers.folder().resolve(PrecompiledHeaders.EXCEPTIONS).toString(),
                file.toString(),
                "-o",
                executable.toString());
        if (CCompiler.passesARowsEnd(code.text())) {
            arguments.add(compiler.isClang() ? "-fno-sanitize=array-bounds" : "-fno-sanitize=bounds-strict,bounds");
        }

        arguments.addAll(compiler.linkFlags());
        return compiler.run(
                arguments, List.of(headers.folder()), requireNonNull(executable.getParent()), Toolbox.CPU_SECONDS);
    }
}
