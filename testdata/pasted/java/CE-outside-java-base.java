// problem: chessboard-game
// expect: java.awt is not in java.base
import java.io.*;
import java.math.*;
import java.security.*;
import java.text.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.regex.*;
import java.util.stream.*;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
class Result {
    static Map<java.awt.Point,Boolean> memo=new HashMap<>();
    static boolean w(int x,int y){ java.awt.Point p=new java.awt.Point(x,y); return !((x%4==1||x%4==2)&&(y%4==1||y%4==2)); }
    public static String chessboardGame(int x, int y) { return w(x,y)?"First":"Second"; }
}
