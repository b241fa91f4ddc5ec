package judge.engine.language.cpp;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import judge.engine.language.CompileError;
import judge.engine.language.Language;
import judge.engine.language.cfamily.CCompiler;
import judge.engine.language.cfamily.Outline;
import judge.engine.language.forking.ForkingRunner;
import judge.engine.language.toolchain.Declaration;
import judge.engine.model.Limits;
import judge.engine.model.Value;

/** Knows what C++'s library says as it fails. */
final class CppRunner extends ForkingRunner {
    static final String BAD_INDEX = "used an index that is out of range";
    static final String NO_ITEM = "took an item from an empty container";

    private final Outline outline;

    CppRunner(CCompiler compiler, Outline outline, Limits limits) {
        super(compiler, limits, List.of());
        this.outline = outline;
    }

    @Override
    public CompileError missingMethod(Language.CompileRequest request, Value lacking) {
        return CompileError.missing(request, lacking, Driver::declaration, Declaration.listed(outline.declarations()));
    }

    @Override
    public boolean isBadArgument(String exception) {
        return exception.startsWith("std::invalid_argument");
    }

    @Override
    public Optional<String> abortCause(String printed) {
        if (printed.contains("Assertion '__")
                && Pattern.compile("size\\(\\)|_M_len|_M_size").matcher(printed).find()) {
            return Optional.of(BAD_INDEX);
        }
        return printed.contains("empty()' failed") ? Optional.of(NO_ITEM) : Optional.empty();
    }
}
