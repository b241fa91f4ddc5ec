package judge.engine.judging;

import java.util.Optional;
import java.util.function.Function;
import judge.engine.language.MarkedRegion;
import judge.engine.model.Source;
import judge.engine.model.Verdict;

/** Chooses how much of a source is judged: all of it, unless that cannot start and a part of it does better. */
record PartChoice(Function<Source, Trial> compile) {
    Trial open(Source source) {
        return source.hasSeveralFiles() ? ofSeveralFiles(source) : ofOneFile(source);
    }

    /** The first file may not need the others that came with it. */
    private Trial ofSeveralFiles(Source source) {
        Trial all = compile.apply(source);
        if (!all.unrunVerdict().equals(Optional.of(Verdict.CE))) {
            return all;
        }
        Trial first = ofOneFile(source.alone(source.parts().get(0)));
        return first.starts() ? keep(first, all) : keep(all, first);
    }

    /** What lies outside a marked region may need the tool that marked it. */
    private Trial ofOneFile(Source source) {
        Trial whole = compile.apply(source);
        Optional<MarkedRegion> marked = MarkedRegion.of(source);
        if (marked.isEmpty() || whole.starts()) {
            return whole;
        }
        Trial region = compile.apply(marked.get().source());
        region.noteRegion(marked.get());
        return whole.unrunVerdict().isPresent() || region.starts() ? keep(region, whole) : keep(whole, region);
    }

    private static Trial keep(Trial chosen, Trial other) {
        other.close();
        return chosen;
    }
}
