package judge.engine.language.cfamily;

import java.util.Optional;
import judge.engine.language.CompileError;
import judge.engine.language.Lexer;
import judge.engine.model.Source;

/** A source's text, less the headers from its author's own machine, such as stdafx.h, that the code may well not need. */
public final class SpareIncludes {
    private static final int MOST_DROPPED = 4;

    private final Source source;
    private final Outline outline;
    private final StringBuilder code;
    private int dropped;
    private Optional<CompileError> missingLibrary = Optional.empty();

    public SpareIncludes(Source source, Outline outline) {
        this.source = source;
        this.outline = outline;
        this.code = new StringBuilder(source.text());
    }

    public String text() {
        return code.toString();
    }

    /** Returns whether a compile failed for want of a header, which is now left out. */
    public boolean dropMissing(Diagnostics diagnostics) {
        Optional<String> header = diagnostics.missingHeader();
        for (Lexer.Token include : outline.includes()) {
            if (header.isPresent() && include.line() == diagnostics.line() && dropped++ < MOST_DROPPED) {
                code.replace(
                        include.start(),
                        include.end(),
                        " ".repeat(include.text().length()));
                missingLibrary = missingLibrary.or(() -> header.filter(name -> !name.endsWith("stdafx.h"))
                        .map(name -> CompileError.thirdParty(name, include.line(), source.language())));
                return true;
            }
        }
        return false;
    }

    /** What to blame if the code does not compile without them. */
    public Optional<CompileError> missingLibrary() {
        return missingLibrary;
    }
}
