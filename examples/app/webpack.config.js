'use strict'

const HtmlWebpackPlugin = require('html-webpack-plugin')
const { VueComponentPlugin } = require('vue-template-compiler-native/webpack')

module.exports = {
  entry: './src/main.js',
  module: {
    rules: [
      { test: /\.css$/, use: ['vue-style-loader', { loader: 'css-loader', options: { esModule: false } }] },
      { test: /\.svg$/, type: 'asset/resource' }
    ]
  },
  plugins: [new VueComponentPlugin(), new HtmlWebpackPlugin({ title: 'Reading list' })],
  devServer: { host: '127.0.0.1' }
}
