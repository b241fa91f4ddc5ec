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
import judge.engine.language.Lexer;
import judge.engine.model.LanguageId;
import judge.engine.model.Source;
import judge.engine.sandbox.Folders;
import judge.engine.sandbox.Sandbox;

/** Compiles one source, trying again where the failure came from what the judge added or from what an editor left. */
final class CppBuild {
    private static final int MOST_DROPPED_HEADERS = 4;

    /** As in {@code fill(&t[0][0], &t[n][0], x)}, which reads nothing out of range, and which the check of indices would stop. */
    private static final Pattern END_OF_ROWS = Pattern.compile(",\\s*&\\s*\\w+\\[(?!0])[^]]+](\\[0])+\\s*[,)]");

    private final CppCompiler compiler;
    private final PrecompiledHeaders headers;
    private final Source source;
    private final Outline outline;
    private final Driver driver;
    private final Path executable;
    private final StringBuilder code;
    private boolean wantsNewer;

    CppBuild(
            CppCompiler compiler,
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
        this.code = new StringBuilder(source.text());
    }

    /** After a failure. */
    boolean wantsNewerCompiler() {
        return wantsNewer;
    }

    void run() throws CompileError {
        Sandbox.Finished finished = compile(true, false);
        if (!finished.succeeded() && headers.ensure(true)) {
            finished = compile(true, false);
        }
        CompileError missingLibrary = null;
        for (int i = 0; i < MOST_DROPPED_HEADERS && !finished.succeeded(); i++) {
            Diagnostics diagnostics = new Diagnostics(finished);
            String header = diagnostics.missingHeader().orElse(null);
            if (header == null || !dropInclude(diagnostics.line())) {
                break;
            }
            missingLibrary = missingLibrary != null || header.endsWith("stdafx.h")
                    ? missingLibrary
                    : CompileError.thirdParty(header, diagnostics.line(), LanguageId.CPP);
            finished = compile(true, false);
        }
        if (finished.succeeded()) {
            return;
        }
        Diagnostics diagnostics = new Diagnostics(finished);
        // A main cannot move into a namespace, but a file with one usually has its own includes and needs no header.
        if (diagnostics.suggestsNameClash()) {
            finished = driver.hasCandidates() ? compile(true, true) : compile(false, false);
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
        throw missingLibrary != null ? missingLibrary : diagnostics.error(source, compiler.version());
    }

    /** For a header from the author's own machine, such as stdafx.h, that the code may well not need. */
    private boolean dropInclude(long line) {
        for (Lexer.Token include : outline.includes()) {
            if (include.line() == line) {
                code.replace(
                        include.start(),
                        include.end(),
                        " ".repeat(include.text().length()));
                return true;
            }
        }
        return false;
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

    private Sandbox.Finished compile(boolean withPrelude, boolean ownNamespace) {
        Path file = Folders.write(
                executable.resolveSibling("main.cpp"),
                driver.text(code.toString(), ownNamespace).getBytes(UTF_8));
        List<String> arguments = headers.flags();
        Collections.addAll(
                arguments,
                "-fno-access-control",
                "-include",
                headers.folder()
                        .resolve(withPrelude ? PrecompiledHeaders.HEADER : "harness.hpp")
                        .toString(),
                // First, so that its constructor is, where priorities do not order them.
                headers.folder().resolve(PrecompiledHeaders.RUNTIME).toString(),
                file.toString(),
                "-o",
                executable.toString());
        if (END_OF_ROWS.matcher(code).find()) {
            arguments.add(compiler.isClang() ? "-fno-sanitize=array-bounds" : "-fno-sanitize=bounds-strict,bounds");
        }
        if (compiler.isClang()) {
            arguments.add("-fno-caret-diagnostics");
        }
        arguments.addAll(compiler.linkFlags());
        return compiler.run(
                arguments, List.of(headers.folder()), requireNonNull(executable.getParent()), CppCompiler.CPU_SECONDS);
    }
}
