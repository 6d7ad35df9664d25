;; Connects a search in Common Lisp to plytree test. Put yours in place of search-tree, and run:
;;   plytree test alphabeta --run 'sbcl --script mine.lisp'
(defvar *leaves*)

(defun read-leaf (leaf)
  "Call this for each leaf that your search evaluates."
  (push leaf *leaves*)
  leaf)

(defun search-tree (node maxp)
  "Plain minimax. A node is a list of its children, and a leaf is a number."
  (if (numberp node)
      (read-leaf node)
      (reduce (if maxp #'max #'min)
              (mapcar (lambda (child) (search-tree child (not maxp))) node))))

(defun tree-in (line)
  (read-from-string (map 'string (lambda (c) (case c (#\[ #\() (#\] #\)) (#\, #\Space) (t c))) line)
                    t nil :start (position #\[ line)))

(loop for line = (read-line *standard-input* nil)
      while line
      do (let* ((*leaves* '())
                (value (search-tree (tree-in line) (and (search "\"max\"" line) t))))
           (format t "{\"value\": ~f, \"leaves\": [~{~d~^, ~}]}~%" value (reverse *leaves*))
           (finish-output)))
