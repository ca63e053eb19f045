(* The formulas that the kernels compute are the group law, in the extended coordinates of Hisil,
   Wong, Carter and Dawson. *)
Require Import Residues Formulas Group.
Open Scope Z_scope.

(* Easier to use than [represents]: each coordinate is a multiple of Z. *)
Lemma represents_iff X Y Z T x y :
  represents (X, Y, Z, T) (x, y) <-> ~ Z == 0 /\ X == x * Z /\ Y == y * Z /\ T == x * y * Z.
Proof.
  split; intros (N & HX & HY & HT); splits; try assumption.
  - apply (cancel Z _ _ N), (subtract HT 1). ring [HX HY].
  - ring [HX HY HT].
Qed.

Theorem affine_representation_holds : affine_representation.
Proof. intros x y. split; [exact one_nonzero | splits; ring]. Qed.

Lemma represents_fractions {X Y Z T P} : represents (X, Y, Z, T) P -> fractions P X Z Y Z.
Proof. destruct P. intros (N & HX & HY & _). splits; assumption. Qed.

Theorem unique_point_holds : unique_point.
Proof.
  intros [[[X Y] Z] T] P Q HP%on_curve_reduced HQ%on_curve_reduced RP RQ.
  apply (fractions_equal (represents_fractions RP) (represents_fractions RQ) HP HQ); ring.
Qed.

Lemma represents_scaled k r s P : ~ k == 0 -> multiple_of k r s -> represents r P -> represents s P.
Proof.
  destruct r as [[[X Y] Z] T], s as [[[X' Y'] Z'] T'], P as [x y].
  intros K (EX & EY & EZ & ET) (N & HX & HY & HT)%represents_iff. apply represents_iff.
  rewrite EX, EY, EZ, ET. split; [now apply nonzero_product | splits; ring [HX HY HT]].
Qed.

Lemma caches_iff a b c e x y :
  caches (a, b, c, e) (x, y) <->
  exists Z, ~ Z == 0 /\
  a == (y + x) * Z /\ b == (y - x) * Z /\ c == 2 * d * x * y * Z /\ e == 2 * Z.
Proof.
  split.
  - intros ([[[X Y] Z] T] & (N & HX & HY & HT)%represents_iff & A & B & C & E). exists Z.
    rewrite A, B, C, E. split; [exact N | splits; ring [HX HY HT]].
  - intros (Z & N & A & B & C & E). exists (x * Z, y * Z, Z, x * y * Z).
    split; [split; [exact N |] |]; splits; ring [A B C E].
Qed.

Theorem scaling_holds : scaling.
Proof.
  intros k r s P K M. split; [exact (represents_scaled k r s P K M) |].
  destruct r as [[[a b] c] e], s as [[[a' b'] c'] e'], P as [x y], M as (A' & B' & C' & E').
  intros (Z & N & A & B & C & E)%caches_iff. apply caches_iff. exists (k * Z).
  rewrite A', B', C', E'. split; [now apply nonzero_product | splits; ring [A B C E]].
Qed.

Theorem cached_formula_holds : cached_formula.
Proof.
  intros q Q R. exists q. split; [exact R |].
  destruct (cached q (2 * d)) as [[[a b] c] e]. splits; ring.
Qed.

(* Both formulas end by putting x = e/g and y = h/f over one denominator. *)
Lemma common_denominator k {P e g h f} r :
  fractions P e g h f -> ~ k == 0 -> multiple_of k (e * f, g * h, f * g, e * h) r -> represents r P.
Proof.
  destruct P as [x y]. intros [[G E] [F H]] K M. apply (represents_scaled _ _ _ _ K M).
  cbn [fst snd] in *. split; [now apply nonzero_product | splits; ring [E H]].
Qed.

Theorem add_formula_holds : add_formula.
Proof.
  intros [[[X Y] Z] T] [[[a b] c] e] [x1 y1] [x2 y2] P Q.
  intros (N & HX & HY & HT)%represents_iff (W & M & A & B & C & E)%caches_iff.
  apply (common_denominator (2 * 2 * Z * Z * W * W) _ (sum_fractions P Q)).
  - pose proof two_nonzero. do 5 (apply nonzero_product; [| assumption]). assumption.
  - splits; ring [HX HY HT A B C E].
Qed.

Theorem add_cached_formula_holds : add_cached_formula.
Proof.
  intros r q P Q HP HQ R S. exact (add_formula_holds r _ P Q HP HQ R (cached_formula_holds q Q S)).
Qed.

Theorem double_formula_holds : double_formula.
Proof.
  intros X Y Z T unread [x y] P (N & HX & HY & _).
  (* The curve's equation takes d out of the denominators. *)
  assert (F : fractions (plus (x, y) (x, y)) (2 * x * y) (y ^ 2 - x ^ 2)
                                             (y ^ 2 + x ^ 2) (2 + x ^ 2 - y ^ 2)).
  { destruct (sum_fractions P P) as [FX FY].
    split; [apply (fraction_scale 1 _ _ FX one_nonzero)
          | apply (fraction_scale 1 _ _ FY one_nonzero)]; ring [(rule P)]. }
  apply (common_denominator (-1 * Z * Z * Z * Z) _ F).
  - do 4 (apply nonzero_product; [| assumption]). discriminate.
  - splits; ring [HX HY].
Qed.

Theorem negate_formula_holds : negate_formula.
Proof.
  intros [[[a b] c] e] [x y] (Z & N & A & B & C & E)%caches_iff. apply caches_iff. exists Z.
  rewrite reduce. split; [exact N | splits; ring [A B C E]].
Qed.

Theorem niels_point_holds : niels_point.
Proof.
  intros x y a b c A B C. apply caches_iff. destruct (divide_fraction 1 2 two_nonzero) as [_ H].
  revert H. generalize (divide 1 2). intros half H. exists half. splits.
  - intros Z. apply one_nonzero. rewrite H, Z. ring.
  - apply (subtract A half), (subtract H a). ring.
  - apply (subtract B half), (subtract H b). ring.
  - apply (subtract C 1), (subtract H (d * x * y)). ring.
  - apply (subtract H 1). ring.
Qed.

Theorem niels_formulas_holds : niels_formulas.
Proof.
  intros a b c [x y] H. split.
  - apply caches_iff in H as (Z & _ & A & B & _ & E). symmetry in E.
    assert (X : x == a - b) by (apply (subtract E (- x)); ring [A B]).
    assert (Y : y == a + b) by (apply (subtract E (- y)); ring [A B]).
    split; [exact one_nonzero | splits; ring [X Y]].
  - intros r P HP HQ R.
    apply (represents_scaled 1 (add r (a, b, c, 1)) _ _ one_nonzero).
    + destruct r as [[[X Y] Z] T]. splits; ring.
    + exact (add_formula_holds _ _ _ _ HP HQ R H).
Qed.
