package judge.kit;

/**
 * What a {@code Game.java} implements beside {@link Rules} to choose its picture. Without it, a position that is or
 * holds a {@link Row} is drawn as that, and a number that each move lowers by its name as a heap of stones.
 */
public interface Drawn<P> {
    Layout layout(P position);
}
