main = interact (unlines . map (("half " ++) . show . (/ 2) . read) . lines)
