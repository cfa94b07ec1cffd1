func multiply(num1 string, num2 string) string {
	product := make([]byte, len(num1)+len(num2))
	for i := len(num1) - 1; i >= 0; i-- {
		for j := len(num2) - 1; j >= 0; j-- {
			total := (num1[i]-'0')*(num2[j]-'0') + product[i+j+1]
			product[i+j+1] = total % 10
			product[i+j] += total / 10
		}
	}
	for len(product) > 1 && product[0] == 0 {
		product = product[1:]
	}
	for i := range product {
		product[i] += '0'
	}
	return string(product)
}
