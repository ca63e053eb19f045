(* Reads a goal and its certificate from standard input, and runs the extracted checker on them.

   The input is words in prefix order. Numbers are hexadecimal, and a list starts with its length. *)

let word () = Scanf.scanf " %s" Fun.id
let number () = Z.of_string_base 16 (word ())

let positive () =
  let n = number () in
  if Z.sign n > 0 then n else failwith "expected a positive number"

let list item =
  let rec read count items = if count <= 0 then List.rev items else read (count - 1) (item () :: items) in
  read (Z.to_int (number ())) []

(* OCaml does not promise to evaluate arguments in order, hence every [let] below. *)
let pair first second () =
  let a = first () in
  (a, second ())

open Verified

let polynomial () = list (pair number (fun () -> list positive))
let range = pair number number

let fact () =
  match word () with
  | "nonnegative" -> NonNegative (polynomial ())
  | "multiple" ->
      let modulus = number () in
      Multiple (modulus, polynomial ())
  | other -> failwith ("unknown fact " ^ other)

let step () =
  let quotient = positive () in
  let remainder = positive () in
  let dividend = polynomial () in
  { quotient; remainder; dividend; divisor = number () }

let goal () =
  let inputs = list (pair positive range) in
  let assumptions = list fact in
  let steps = list step in
  { inputs; assumptions; steps; claims = list fact }

let combination () =
  let scale = number () in
  { scale; summands = list (pair positive polynomial) }

let bounds = pair combination combination

let reason () =
  match word () with
  | "combine" -> Combine (combination ())
  | "squeeze" ->
      let modulus, multiple = pair number combination () in
      let above, below = bounds () in
      Squeeze (modulus, multiple, above, below)
  | other -> failwith ("unknown reason " ^ other)

let rec certificate () =
  match word () with
  | "finish" -> Finish (list reason)
  | "derive" ->
      let name, f = pair positive fact () in
      let why = reason () in
      Derive (name, f, why, certificate ())
  | "narrow" ->
      let v, r = pair positive range () in
      let above, below = bounds () in
      Narrow (v, r, above, below, certificate ())
  | "lemmas" ->
      let first, fs = pair positive (fun () -> list fact) () in
      let proof = certificate () in
      Lemmas (first, fs, proof, certificate ())
  | "cases" ->
      let v, pivot = pair positive number () in
      let up_to = certificate () in
      Cases (v, pivot, up_to, certificate ())
  | other -> failwith ("unknown rule " ^ other)

let () =
  let g = goal () in
  let first = positive () in
  print_endline (if check_goal g first (certificate ()) then "valid" else "rejected")
