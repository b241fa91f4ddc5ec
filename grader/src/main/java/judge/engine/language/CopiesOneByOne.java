package judge.engine.language;

import java.util.List;
import java.util.Optional;
import judge.engine.model.Source;

/** Near copies that are compiled each in its turn. */
public final class CopiesOneByOne implements NearCopies {
    private final Program original;
    private final int entryPlace;
    private final List<Source> sources;
    private final Compiler compiler;
    private Program last;

    public interface Compiler {
        /** May take over the worker of the copy before. */
        Program compile(Language.CompileRequest copy, Program before) throws CompileError;
    }

    public CopiesOneByOne(Program original, Entry entry, List<Source> sources, Compiler compiler) {
        this.original = original;
        this.entryPlace = original.entries().indexOf(entry);
        this.sources = sources;
        this.compiler = compiler;
        this.last = original;
    }

    @Override
    public Optional<Copy> get(int number) {
        if (number >= sources.size()) {
            return Optional.empty();
        }
        try {
            Program next = compiler.compile(original.request().withSource(sources.get(number)), last);
            close();
            last = next;
        } catch (CompileError notThisOne) {
            return Optional.empty();
        }
        return Optional.of(new Copy(
                last, last.entries().get(Math.min(entryPlace, last.entries().size() - 1)), List.of()));
    }

    @Override
    public void close() {
        if (!last.equals(original)) {
            last.close();
        }
    }
}
