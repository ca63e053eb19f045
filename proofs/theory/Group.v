(* The addition law is complete, and makes the curve a commutative group. *)
Require Import Residues Squares.
Open Scope Z_scope.

(* Bernstein and Lange's argument, from "Faster addition and doubling on elliptic curves": if a
   denominator were zero, d would be a square. i turns the twisted curve into their form. *)
Lemma never_a_unit x1 y1 x2 y2 :
  on_curve (x1, y1) -> on_curve (x2, y2) -> ~ (d * x1 * x2 * y1 * y2) ^ 2 == 1.
Proof.
  intros (_ & _ & E1) (_ & _ & E2) T.
  assert (H : forall i, i ^ 2 == -1 -> x1 * y1 * (i * x2 + y2) == 0).
  { intros i I. apply (d_times_square (i * x1 + d * x1 * x2 * y1 * y2 * y1)).
    apply (subtract I (x1 ^ 2 - d * (x1 * y1 * x2) ^ 2)), (subtract T (y1 ^ 2 - 1)),
      (subtract E1 1), (subtract E2 (- d * (x1 * y1) ^ 2)). ring. }
  destruct minus_one_is_a_square as [i I].
  assert (J : (- i) ^ 2 == -1) by (rewrite <- I; ring).
  assert (Z : x1 * y1 * y2 == 0).
  { apply (cancel 2 _ _ two_nonzero), (subtract (H _ I) 1), (subtract (H _ J) 1). ring. }
  apply one_nonzero. rewrite <- T. apply (subtract Z (d ^ 2 * x2 ^ 2 * x1 * y1 * y2)). ring.
Qed.

Theorem completeness_holds : completeness.
Proof.
  intros x1 y1 x2 y2 P Q. split; intros Z; apply (never_a_unit _ _ _ _ P Q).
  - apply (subtract Z (d * x1 * x2 * y1 * y2 - 1)). ring.
  - apply (subtract Z (- d * x1 * x2 * y1 * y2 - 1)). ring.
Qed.

(* P is (a/A, b/B). *)
Definition fractions (P : point) a A b B := fraction (fst P) a A /\ fraction (snd P) b B.

Lemma fractions_whole x y : fractions (x, y) x 1 y 1.
Proof. split; apply fraction_whole. Qed.

Lemma plus_fractions {P Q a A b B c C e E} :
  on_curve P -> on_curve Q -> fractions P a A b B -> fractions Q c C e E ->
  fractions (plus P Q) (a * e * B * C + b * c * A * E) (A * B * C * E + d * a * b * c * e)
                       (b * e * A * C + a * c * B * E) (A * B * C * E - d * a * b * c * e).
Proof.
  destruct P as [x1 y1], Q as [x2 y2]. intros P Q [[NA Ha] [NB Hb]] [[NC Hc] [NE He]].
  destruct (completeness_holds _ _ _ _ P Q) as [X Y]. cbn [fst snd] in *.
  assert (K : ~ A * B * C * E == 0) by (repeat apply nonzero_product; assumption).
  split; cbn [plus fst snd];
    (eapply fraction_scale; [apply divide_fraction; assumption | exact K | ..]);
    ring [Ha Hb Hc He].
Qed.

Definition is_reduced (P : point) := 0 <= fst P < p /\ 0 <= snd P < p.

Lemma on_curve_reduced P : on_curve P -> is_reduced P.
Proof. destruct P. intros (X & Y & _). split; assumption. Qed.

Lemma plus_reduced P Q : is_reduced (plus P Q).
Proof. destruct P, Q. split; apply divide_reduced. Qed.

Lemma fractions_equal {P Q a A b B c C e E} :
  fractions P a A b B -> fractions Q c C e E -> is_reduced P -> is_reduced Q ->
  a * C == c * A -> b * E == e * B -> P = Q.
Proof.
  intros [X1 Y1] [X2 Y2] [? ?] [? ?] X Y.
  apply injective_projections; apply reduced_equal; try assumption.
  - exact (fraction_equal X1 X2 X).
  - exact (fraction_equal Y1 Y2 Y).
Qed.

Lemma fractions_on_curve {P a A b B} :
  fractions P a A b B -> is_reduced P ->
  (b * A) ^ 2 - (a * B) ^ 2 == (A * B) ^ 2 + d * (a * b) ^ 2 -> on_curve P.
Proof.
  destruct P as [x y]. intros [[NA Ha] [NB Hb]] [X Y] E. cbn [fst snd] in *.
  split; [exact X | split; [exact Y |]]. rewrite Ha, Hb in E.
  apply (cancel (A * B * A * B)); [repeat apply nonzero_product; assumption |].
  apply (subtract E 1). ring.
Qed.

(* The curve's equation, as a rule by which [ring] lowers degrees. *)
Lemma rule {x y} : on_curve (x, y) -> d * x ^ 2 * y ^ 2 == y ^ 2 - x ^ 2 - 1.
Proof. intros (_ & _ & E). apply (subtract E (-1)). ring. Qed.

Definition sum_fractions {x1 y1 x2 y2} (P : on_curve (x1, y1)) (Q : on_curve (x2, y2)) :=
  plus_fractions P Q (fractions_whole x1 y1) (fractions_whole x2 y2).

Theorem closure_holds : closure.
Proof.
  intros [x1 y1] [x2 y2] P Q. apply (fractions_on_curve (sum_fractions P Q) (plus_reduced _ _)).
  ring [(rule P) (rule Q)].
Qed.

Theorem commutativity_holds : commutativity.
Proof. intros [x1 y1] [x2 y2]. cbn [plus]. apply f_equal2; apply f_equal2; lia. Qed.

Theorem associativity_holds : associativity.
Proof.
  intros [x1 y1] [x2 y2] [x3 y3] P Q R.
  apply (fractions_equal
    (plus_fractions (closure_holds _ _ P Q) R (sum_fractions P Q) (fractions_whole x3 y3))
    (plus_fractions P (closure_holds _ _ Q R) (fractions_whole x1 y1) (sum_fractions Q R))
    (plus_reduced _ _) (plus_reduced _ _)); ring [(rule P) (rule Q) (rule R)].
Qed.

Lemma identity_on_curve : on_curve identity.
Proof. now vm_compute. Qed.

Lemma plus_identity P : on_curve P -> plus identity P = P.
Proof.
  destruct P as [x y]. intros P.
  apply (fractions_equal (sum_fractions identity_on_curve P) (fractions_whole x y)
    (plus_reduced _ _) (on_curve_reduced _ P)); ring.
Qed.

Theorem identity_law_holds : identity_law.
Proof. exact (conj identity_on_curve plus_identity). Qed.

Lemma opposite_on_curve P : on_curve P -> on_curve (opposite P).
Proof.
  destruct P as [x y]. intros (_ & Y & E). split; [apply reduced | split; [exact Y |]].
  rewrite reduce. apply (subtract E 1). ring.
Qed.

Lemma plus_opposite P : on_curve P -> plus P (opposite P) = identity.
Proof.
  destruct P as [x y]. intros P.
  apply (fractions_equal (sum_fractions P (opposite_on_curve _ P)) (fractions_whole 0 1)
    (plus_reduced _ _) (on_curve_reduced _ identity_on_curve)); rewrite reduce; ring [(rule P)].
Qed.

Theorem opposite_law_holds : opposite_law.
Proof. intros P H. exact (conj (opposite_on_curve P H) (plus_opposite P H)). Qed.
